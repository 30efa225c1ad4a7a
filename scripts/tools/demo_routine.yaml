# How the demo's family lives, from which its history is made.

# A thing rests in the home file's state, or else in its domain's, or else is off.
resting:
  alarm_control_panel: disarmed
  button: unknown
  cover: closed
  event: unknown
  input_select: Normal
  lock: locked
  person: home
  scene: unknown
  vacuum: docked
  valve: closed
  weather: cloudy

# A reading swings once a day between two values, and peaks at an hour. Nothing reads below its floor.
readings:
  sensor.living_room_temperature: {between: [67, 73], peak: 18}
  sensor.office_temperature: {between: [66, 78], peak: 15}
  sensor.master_temperature: {between: [66, 71], peak: 17}
  sensor.nursery_temperature: {between: [68, 72], peak: 16}
  sensor.freezer_temperature: {between: [-4, 0], peak: 17}
  sensor.outdoor_temperature: {between: [46, 72], peak: 15}
  sensor.nursery_humidity: {between: [39, 50], peak: 4}
  sensor.bathroom_humidity: {between: [42, 50], peak: 8}
  sensor.basement_humidity: {between: [43, 56], peak: 5}
  sensor.office_illuminance: {between: [-700, 700], peak: 12, floor: 0}
  sensor.wind_speed: {between: [1, 14], peak: 16, floor: 0}
  sensor.solar_power: {between: [-3800, 3800], peak: 12, floor: 0}
  sensor.car_battery: {between: [45, 85], peak: 6}
  sensor.alex_iphone_battery_level: {between: [24, 88], peak: 7}
  sensor.galaxy_s25_battery_level: {between: [32, 88], peak: 7}
  sensor.mia_phone_battery_level: {between: [14, 86], peak: 7}

# A habit starts between two hours, once or `times` a day, on its `days` (Monday is 0) and with its `chance`.
# Each line of `does` is a thing, a state, the minutes until it begins and the minutes that it lasts.
# Of two that overlap, the later one counts.
habits:
  - between: [0, 0]
    days: &weekend [5, 6]
    does: [[binary_sensor.workday, "off", 0, 1440]]
  - between: [6.2, 6.7] # getting up
    days: &weekdays [0, 1, 2, 3, 4]
    does: &morning
      - [binary_sensor.bathroom_motion, "on", 0, 4]
      - [light.master_bathroom, "on", 0, 25]
      - [sensor.bathroom_humidity, 66, 6, 34]
      - [sensor.bathroom_humidity, 82, 11, 14]
      - [fan.bathroom_exhaust, "on", 12, 25]
      - [cover.master_blinds, open, 20, 760]
      - [binary_sensor.kids_door, "on", 24, 30]
      - [binary_sensor.hallway_motion, "on", 26, 1]
      - [light.kitchen_ceiling, "on", 28, 35]
      - [binary_sensor.kitchen_motion, "on", 28, 9]
      - [switch.coffee_maker, "on", 29, 15]
      - [button.cat_feeder, press, 31, 0]
      - [binary_sensor.pantry_door, "on", 32, 1]
      - [cover.living_room_left, open, 35, 700]
      - [cover.living_room_right, open, 35, 700]
  - {between: [7.7, 8.6], days: *weekend, does: *morning}
  - between: [7.5, 7.7] # Mia walks to school
    days: *weekdays
    does:
      - [lock.front_door, unlocked, 0, 3]
      - [binary_sensor.front_door, "on", 1, 0.5]
      - [binary_sensor.porch_motion, "on", 1, 1]
      - [person.mia, not_home, 3, 480]
      - [person.mia, School, 20, 445]
      - [binary_sensor.porch_motion, "on", 484, 1]
      - [lock.front_door, unlocked, 484, 2]
      - [binary_sensor.front_door, "on", 485, 0.5]
  - between: [7.9, 8.4] # Alex drives to work
    days: *weekdays
    does:
      - [binary_sensor.garage_motion, "on", 0, 3]
      - [cover.garage_door, open, 1, 3]
      - [binary_sensor.driveway_motion, "on", 3, 1]
      - [person.alex, not_home, 4, 560]
      - [person.alex, Work, 30, 505]
      - [binary_sensor.driveway_motion, "on", 564, 1]
      - [cover.garage_door, open, 565, 3]
      - [binary_sensor.garage_motion, "on", 566, 3]
      - [light.garage, "on", 566, 6]
      - [binary_sensor.car_plugged_in, "on", 568, 780]
  - between: [8.5, 8.9] # Jordan goes to work on three days
    days: [1, 2, 3]
    does:
      - [binary_sensor.front_door, "on", 0, 0.5]
      - [person.jordan, not_home, 2, 380]
      - [alarm_control_panel.alarm, armed_away, 2, 381]
      - [person.jordan, Work, 25, 335]
      - [vacuum.roomba, cleaning, 60, 50]
      - [binary_sensor.front_door, "on", 384, 0.5]
  - between: [8.7, 9.2] # and works at home on two
    days: [0, 4]
    does:
      - [binary_sensor.office_occupancy, "on", 0, 190]
      - [light.office_desk, "on", 0, 470]
      - [cover.office_blinds, open, 1, 470]
      - [switch.space_heater, "on", 5, 70]
      - [binary_sensor.kitchen_motion, "on", 192, 20]
      - [binary_sensor.office_occupancy, "on", 240, 230]
      - [binary_sensor.office_window, "on", 330, 40]
  - between: [10, 11] # the shopping
    days: [5]
    does:
      - [cover.garage_door, open, 0, 3]
      - [person.jordan, not_home, 3, 85]
      - [person.jordan, Grocery Store, 18, 55]
      - [cover.garage_door, open, 89, 8]
      - [binary_sensor.freezer_door, "on", 94, 6]
      - [sensor.freezer_temperature, 9, 98, 20]
  - between: [13, 14] # an outing
    days: [6]
    does:
      - [binary_sensor.front_door, "on", 0, 2]
      - [person.alex, not_home, 4, 180]
      - [person.jordan, not_home, 4.2, 180]
      - [person.mia, not_home, 4.4, 180]
      - [binary_sensor.front_door, "on", 186, 2]
  - between: [11, 13] # the post
    days: [0, 1, 2, 3, 4, 5]
    does: [[binary_sensor.driveway_motion, "on", 0, 1], [binary_sensor.mailbox, "on", 0.5, 0.3]]
  - between: [10, 18] # a caller
    times: 2
    chance: 0.5
    does: [[binary_sensor.porch_motion, "on", 0, 2], [event.doorbell, ring, 0.3, 0]]
  - between: [16.5, 18] # the laundry
    days: [0, 2, 5, 6]
    does:
      - [binary_sensor.laundry_motion, "on", 0, 3]
      - [light.laundry, "on", 0, 5]
      - [sensor.washer, running, 3, 55]
      - [sensor.washer, finished, 58, 25]
      - [binary_sensor.laundry_motion, "on", 82, 4]
      - [binary_sensor.dryer, "on", 85, 60]
  - {between: [19, 20], days: [6], does: [[switch.iron, "on", 0, 35]]}
  - between: [16.3, 17.5] # the garden
    chance: 0.7
    does:
      - [lock.back_door, unlocked, 0, 30]
      - [binary_sensor.back_door, "on", 0.5, 1]
      - [binary_sensor.backyard_motion, "on", 1, 6]
      - [binary_sensor.side_gate, "on", 9, 2]
      - [binary_sensor.back_door, "on", 28, 1]
  - between: [17.7, 18.3] # dinner, and the evening
    does:
      - [light.kitchen_ceiling, "on", 0, 110]
      - [light.porch, "on", 0, 280]
      - [binary_sensor.kitchen_motion, "on", 0, 25]
      - [binary_sensor.pantry_door, "on", 3, 2]
      - [binary_sensor.freezer_door, "on", 7, 0.7]
      - [binary_sensor.kitchen_window, "on", 15, 25]
      - [light.chandelier, "on", 40, 45]
      - [sensor.dishwasher, running, 100, 95]
      - [sensor.dishwasher, finished, 195, 45]
      - [media_player.living_room_tv, "on", 120, 115]
      - [light.reading_lamp, "on", 118, 120]
  - between: [20.7, 21.6] # a walk, after dark all year
    does:
      - [binary_sensor.front_door, "on", 0, 0.5]
      - [binary_sensor.porch_motion, "on", 0.2, 1]
      - [binary_sensor.porch_motion, "on", 19.5, 1]
      - [binary_sensor.front_door, "on", 20, 0.5]
  - between: [22.3, 22.9] # bed
    does:
      - [binary_sensor.hallway_motion, "on", 0, 1]
      - [light.hallway, "on", 0, 4]
      - [binary_sensor.bathroom_motion, "on", 2, 6]
      - [light.alex_lamp, "on", 8, 20]
      - [binary_sensor.bed_occupancy, "on", 10, 430]
      - [event.nightstand_button, double, 28, 0]
      - [input_select.house_mode, Sleep, 28, 410]
  - {between: [17.5, 22], times: 6, does: [[binary_sensor.living_room_motion, "on", 0, 4]]}
  - {between: [16.5, 22], times: 5, does: [[binary_sensor.hallway_motion, "on", 0, 1]]}
  - {between: [16.5, 21], times: 3, does: [[binary_sensor.kitchen_motion, "on", 0, 2]]}
  - {between: [17, 21], chance: 0.5, does: [[binary_sensor.basement_motion, "on", 0, 5], [light.basement, "on", 0, 50]]}
  - {between: [0, 5], times: 2, chance: 0.4, does: [[binary_sensor.nursery_sound, "on", 0, 3]]}
  - {between: [9, 9], does: [[switch.pool_pump, "on", 0, 240]]}
  - {between: [5, 5], days: [1, 4], does: [[valve.sprinklers, open, 0, 20]]}
  - {between: [7, 10], chance: 0.7, does: [[weather.home, sunny, 0, 420]]}
  - {between: [14, 19], days: [1, 5], does: [[weather.home, rainy, 0, 100]]}
