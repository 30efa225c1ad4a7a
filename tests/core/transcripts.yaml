# Turns in the test house, separated by //, and the read-back or reply that they must end with. Model-written.
Run the sprinklers at 6am. Don't do it on weekends.: At 6 am on weekdays, open the Sprinklers.
if the nursery is below 65 or above 75 text me: When the Nursery Temperature goes below 65 °F or when the Nursery Temperature
  goes above 75 °F, notify Alex.
turn the hallway light on when there's motion and off when there isn't: When the Hallway Motion detects motion, turn
  on the Hallway Light. When the Hallway Motion clears, turn off the Hallway Light.
turn on the porch light at sunset for the next 3 days: At sunset until 14 April, turn on the Porch Light.
turn off the iron after 30 minutes // just once: At 12:30 pm today, turn off the Iron.
turn off the iron after 30 minutes // just once // no, every time: When the Iron has been on for 30 minutes, turn off the Iron.
turn off the iron after 30 minutes // every time // no, just once: At 12:30 pm today, turn off the Iron.
next time the mailbox opens tell me // no, every time: When the Mailbox opens, notify Alex.
notify me when the front door opens // or the back door // only if I'm away: When the Front Door or the Back Door opens,
  if Alex is not home, notify Alex.
turn the garage light on when the garage door opens and off 5 minutes after it closes: When the Garage Door opens, turn
  on the Garage Light. When the Garage Door closes, wait 5 minutes, then turn off the Garage Light.
turn on the kitchen ceiling when someone walks into the kitchen and turn it off when they leave: When the Kitchen Motion
  detects motion, turn on the Kitchen Ceiling. When the Kitchen Motion clears, turn off the Kitchen Ceiling.
turn the office desk lamp on while someone is in the office: When the Office Occupancy becomes occupied, turn on the
  Office Desk Lamp. When the Office Occupancy clears, turn off the Office Desk Lamp.
when I leave the office turn off the space heater: When the Office Occupancy clears, turn off the Space Heater.
if the side gate is open for 5 minutes notify me, and again after 10 more minutes: When the Side Gate has been open for
  5 minutes, notify Alex, then wait 10 minutes, then notify Alex.
when the freezer door's been open 2 mins flash the kitchen ceiling until it's closed: How long should the flash last?
close the office blinds when it's over 80 outside and sunny: When the Outdoor Temperature is above 80 °F and it is sunny,
  close the Office Blinds.
the patio lights should be on from sunset to 11pm on weekends, and until 10 on other days: I didn't understand "until
  10". Can you put that part another way, or shall I leave it out?
at sunset or 7pm, whichever is earlier, turn on the porch light: At sunset and at 7 pm every day, turn on the Porch Light,
  at most once a day.
at sunset but no earlier than 6pm turn on the porch light: At sunset or at 6 pm, whichever is later, every day, turn
  on the Porch Light.
turn on the porch light at sunrise but not before 7am: At sunrise or at 7 am, whichever is later, every day, turn on
  the Porch Light.
when the car is plugged in after 10pm start charging, stop at 80%: When the Car Plugged In gets connected between 10
  pm and 6 am, turn on the Car Charger. When the Car Battery gets to 80% or more, turn off the Car Charger.
charge the car from midnight to 6am if the battery is under 50%: At midnight every day, if the Car Battery is below 50%,
  turn on the Car Charger. At 6 am every day, turn off the Car Charger.
set the downstairs thermostat to 65 from 10pm to 6am and 70 the rest of the day: At 10 pm every day, set the Downstairs
  Thermostat to 65 °F. At 6 am every day, set the Downstairs Thermostat to 70 °F.
set the downstairs thermostat to 62 when everyone's gone and back to 70 when someone's home: When everyone leaves home,
  set the Downstairs Thermostat to 62 °F. When someone gets home, set the Downstairs Thermostat to 70 °F.
When Mia gets home between 3 and 4 on school days, text Jordan: Is that 3 am or 3 pm?
text me if Mia isn't at school by 8:30 on weekdays: Is that 8:30 am or 8:30 pm?
Tell Jordan I'm on my way when I leave work: When Alex leaves Work, send Jordan "I'm on my way".
let everyone know when dinner scene is activated: When the Dinner scene is activated, notify Alex, Jordan and Mia.
when the alarm is armed, lock all the doors; when it's disarmed, unlock the front door: When the Home Alarm gets armed,
  lock the Back Door and the Front Door. When the Home Alarm gets disarmed, unlock the Front Door.
Announce "door open" on all speakers when the back door opens: When the Back Door opens, say "door open" on the Kids
  Speaker, the Kitchen Speaker and the Office Speaker.
when the baby cries turn on the white noise for half an hour: When the Nursery Sound turns on, turn on the White Noise
  Machine, then wait 30 minutes, then turn off the White Noise Machine.
when I go to bed turn off the downstairs lights: At what time?
coffee maker on at 6:30 am, I leave at 7:15: I didn't understand "I leave at 7:15". Can you put that part another way,
  or shall I leave it out?
turn on the porch light when the doorbell rings, if it's not already on: When the Doorbell rings, if the Porch Light
  is off, turn on the Porch Light.
turn off the porch light 30 min after sunrise on days when vacation mode is off: 30 minutes after sunrise every day,
  if Vacation Mode is off, turn off the Porch Light.
unless I'm home, notify me about motion in the backyard: When the Backyard Motion detects motion, if Alex is not home,
  notify Alex.
? when motion is detected in the backyard and no one is home and it's dark, turn on the floodlight and the siren for
  2 minutes
: When the Backyard Motion detects motion between sunset and sunrise, if nobody is home, turn on the Driveway Floodlight
  and turn on the Siren, then wait 2 minutes, then turn off the Driveway Floodlight and turn off the Siren.
turn on the porch light at 7pm // and turn it off at 11pm: At 7 pm every day, turn on the Porch Light. At 11 pm every
  day, turn off the Porch Light.
turn on the porch light at 7pm // then off at midnight: At 7 pm every day, turn on the Porch Light. At midnight every
  day, turn off the Porch Light.
turn on the space heater when the office is below 65 // and off at 70: When the Office Temperature goes below 65 °F,
  turn on the Space Heater. When the Office Temperature gets to 70 °F or more, turn off the Space Heater.
start the roomba at 10am every day but Sunday: At 10 am every day except Sundays, start the Roomba.
turn on the porch light at 7pm even if I'm not home: At 7 pm every day, turn on the Porch Light.
turn on the porch light at 7pm whether or not I'm home: At 7 pm every day, turn on the Porch Light.
turn off everything in the entryway at 11pm: At 11 pm every day, turn off the Entryway Light.
run the sprinklers three times a week: '"three times a week" is not a time that I can use. What time do you mean?'
turn on the porch light at 7pm // ok wait: At 7 pm every day, turn on the Porch Light.
turn on the basement dehumidifier when the basement humidity goes over 60 and off at 50: When the Basement Humidity goes
  above 60%, turn on the Basement Dehumidifier. When the Basement Humidity gets to 50% or less, turn off the Basement
  Dehumidifier.
turn on the reading lamp rather than the chandelier at 7pm: At 7 pm every day, turn on the Reading Lamp.
notify Jordan instead of me when the doorbell rings: When the Doorbell rings, notify Jordan.
turn on the porch light at 7pm, I mean 8pm: At 8 pm every day, turn on the Porch Light.
turn on the porch light at 7pm actually make that 8: At 8 pm every day, turn on the Porch Light.
turn on the porch light at 7am, sorry 7:30: At 7:30 am every day, turn on the Porch Light.
turn on the porch light, no the garage light, when I get home: When Alex gets home, turn on the Garage Light.
turn on the porch light at 7pm // not 7pm, 9pm: At 9 pm every day, turn on the Porch Light.
turn on the porch light at 7 // not in the morning: At 7 pm every day, turn on the Porch Light.
tell me when Jordan leaves for work: When Jordan leaves home, notify Alex.
tell me if Mia hasn't left for school by 8am: At 8 am every day, if Mia is home, notify Alex.
notify me when the front door opens // Jordan too: When the Front Door opens, notify Alex and Jordan.
notify me when the front door opens // Jordan, not me: When the Front Door opens, notify Jordan.
turn on my lamp and Jordan's at 7am: At 7 am every day, turn on Alex's Lamp and Jordan's Lamp.
run the pool pump for 3 hours starting at 9am: At 9 am every day, turn on the Pool Pump, then wait 3 hours, then turn
  off the Pool Pump.
start the roomba every day at 10am starting Monday: At 10 am starting on 19 April, start the Roomba.
open the garage in ten: '"in ten" is not a time that I can use. What time do you mean?'
turn on the porch light on Halloween: Now, or as an automation?
turn the coffee maker on in a bit: '"in a bit" is not a time that I can use. What time do you mean?'
turn on the coffee maker 0645: At 6:45 am every day, turn on the Coffee Maker.
lock the front door behind me: Now, or as an automation?
turn on the porch light at 7pm // will it turn off again?: At 7 pm every day, turn on the Porch Light.
turn on the porch light at 7pm on weekdays // and 9pm on weekends: At 7 pm on weekdays, turn on the Porch Light. At 9
  pm on weekends, turn on the Porch Light.
turn on the porch light at 7pm // 8 on weekends: At 7 pm on weekdays, turn on the Porch Light. At 8 pm on weekends, turn
  on the Porch Light.
set the downstairs thermostat to 68 at 7am // upstairs too: At 7 am every day, set the Downstairs Thermostat and the
  Upstairs Thermostat to 68 °F.
notify me when the garage door opens // only if it's open for more than 10 minutes: When the Garage Door has been open
  for 10 minutes, notify Alex.
turn on the hallway light on motion outside of 9am to 5pm: When the Hallway Motion detects motion between 5 pm and 9
  am, turn on the Hallway Light.
notify me if the front door opens outside 8am to 6pm: When the Front Door opens between 6 pm and 8 am, notify Alex.
tell me when anyone but me gets home: When Jordan or Mia gets home, notify Alex.
if I'm the last to leave, arm the alarm: When everyone leaves home, arm the Home Alarm in away mode.
set the upstairs thermostat to 70 during the day and 65 at night // 7am // 10pm: At 7 am every day, set the Upstairs
  Thermostat to 70 °F. At 10 pm every day, set the Upstairs Thermostat to 65 °F.
turn on the hallway light when there's motion, 20% at night and 100% otherwise: When the Hallway Motion detects motion,
  if it is between sunset and sunrise, set the Hallway Light to 20%, otherwise set the Hallway Light to 100%.
notify me when the front door opens if Jordan is home // no, if Mia is home: When the Front Door opens, if Mia is home,
  notify Alex.
notify me when the front door opens if I'm home // no, if I'm away: When the Front Door opens, if Alex is not home, notify
  Alex.
remind me to take out the trash every other Tuesday at 7pm: At 7 pm every 2 weeks on Tuesdays, send Alex "take out the trash".
turn on the lamp at 7pm // not the reading one: 'Which lamp do you mean: Alex''s Lamp, Jordan''s Lamp or the Office Desk
  Lamp?'
if the front door opens twice in a minute notify me: '"twice in a minute" is not a time that I can use. What time do
  you mean?'
turn on the sprinklers at 6am unless rain is forecast: I can only go by the weather at that moment, so I can't tell "unless
  rain is forecast". Can you put that part another way, or shall I leave it out?
turn off the pool pump overnight: At what time?
open the master blinds at sunrise but not before 7: At sunrise or at 7 am, whichever is later, every day, open the Master
  Bedroom Blinds.
never let the garage door stay open after 10pm: When the Garage Door is open and it is between 10 pm and 6 am, close
  the Garage Door.
lock the front door at 10pm // both doors: At 10 pm every day, lock the Back Door and the Front Door.
notify me when the front door opens // say someone is at the door: When the Front Door opens, send Alex "someone is at
  the door".
turn on the porch light at sunset unless we're on vacation: At sunset every day, if Vacation Mode is off, turn on the
  Porch Light.
lower the upstairs thermostat 3 degrees at 10pm: I didn't understand "lower the upstairs thermostat 3 degrees". Can you
  put that part another way, or shall I leave it out?
set the downstairs thermostat to 68 at 7am // make it 8: At 8 am every day, set the Downstairs Thermostat to 68 °F.
lock the front door and close the garage at 10pm // don't close the garage: At 10 pm every day, lock the Front Door.
turn on the lamp at 7pm // the second one: At 7 pm every day, turn on Jordan's Lamp.
turn on the lamp at 7pm // what are the options?: The options are Alex's Lamp, Jordan's Lamp, Office Desk Lamp and Reading
  Lamp.
turn on the lamp at 7pm // why do you ask?: 'I ask because the request could mean more than one thing, and I don''t want
  to guess. Which lamp do you mean: Alex''s Lamp, Jordan''s Lamp, the Office Desk Lamp or the Reading Lamp?'
turn on the lamp at 7pm // you decide: I can't set that up without knowing which device or person you mean. I haven't
  saved anything.
turn on the lamp at 7pm // don't know: 'I can''t guess that part. Which lamp do you mean: Alex''s Lamp, Jordan''s Lamp,
  the Office Desk Lamp or the Reading Lamp?'
turn on the office lights at 7pm // not the lamp: At 7 pm every day, turn on the Office Ceiling and the Office Window
  Light.
turn on the office lights at 7pm // you decide: At 7 pm every day, turn on the Office Ceiling, the Office Desk Lamp and
  the Office Window Light.
turn on the porch light at 7pm when the llama sings // ignore that part: At 7 pm every day, turn on the Porch Light.
turn on the wall light at 7pm: 'I can''t find "wall light" here. Which one do you mean: Alex''s Lamp, the Aquarium Light,
  the Basement Lights or another?'
set the porch light to 250% at 7pm: The brightness can only be from 0 to 100. What should it be?
make the hallway light red at 7pm: The Hallway Light can't change colour. Can you put that part another way, or shall
  I leave it out?
When Shazza gets home unlock the front door: 'I don''t know anyone called Shazza here. Who do you mean: Alex, Jordan
  or Mia?'
lock the front door 10 minutes before I get home: I can't know beforehand, for "10 minutes before I get home". Can you
  put that part another way, or shall I leave it out?
play some jazz on the kitchen speaker at 7am: I didn't understand "jazz". Can you put that part another way, or shall
  I leave it out?
when the back door opens twice notify me: I didn't understand "twice". Can you put that part another way, or shall I
  leave it out?
turn off the porch light automation: I can't find an automation like that. I haven't saved anything.
what time is sunset: passed_on
set a timer for 10 minutes: passed_on
good night: passed_on
open the office blinds at 7am but not at night: At 7 am between sunrise and sunset every day, open the Office Blinds.
porch light off at 11pm except on Friday nights: At 11 pm every day except Fridays, turn off the Porch Light.
set the upstairs thermostat to 20 celsius at 7am: At 7 am every day, set the Upstairs Thermostat to 68 °F.
when the back door is open for at least 10 tell me: I didn't understand "open". Can you put that part another way, or
  shall I leave it out?
cool the bedroom to 66 at 10pm: 'There is no thermostat in the bedroom. Which one should I use: the Downstairs Thermostat
  or the Upstairs Thermostat?'
warm the nursery to 70 at 7pm // upstairs: At 7 pm every day, set the Upstairs Thermostat to heat and 70 °F.
turn on the christmas tree at Easter: '"at Easter" is not a time that I can use. What time do you mean?'
garage open 5 min, tell me: When the Garage Door has been open for 5 minutes, notify Alex.
tell me if the front door is unlocked for more than 10 minutes after 9pm: When the Front Door has been unlocked for 10
  minutes between 9 pm and 6 am, notify Alex.
turn on the porch light at 7pm // 7 is too early, half past: '"half past" is not a time that I can use. What time do
  you mean?'
set the chandelier to 50% at 7pm // 50 is too bright. 30: At 7 pm every day, set the Chandelier to 30%.
turn off the kitchen lights at 7pm // not the island, the others are fine: At 7 pm every day, turn off the Kitchen Ceiling
  and the Under Cabinet Lights.
when it gets to 7pm close the office blinds: At 7 pm every day, close the Office Blinds.
porch light on at 9 pm // half an hour earlier: At 8:30 pm every day, turn on the Porch Light.
porch light on at sunset // an hour later: 1 hour after sunset every day, turn on the Porch Light.
porch light on at 9 pm // instead of 9 make it 8:30: At 8:30 pm every day, turn on the Porch Light.
porch light on at 9 pm // instead of the porch light use the garage light: At 9 pm every day, turn on the Garage Light.
porch light on at 9 pm // not the porch light, but the garage light: At 9 pm every day, turn on the Garage Light.
set the reading lamp to 50% at 9 pm // 30% and at half past eight: At 8:30 pm every day, set the Reading Lamp to 30%.
tell me when the front door opens // not me, Jordan: When the Front Door opens, notify Jordan.
at 10 pm turn off the porch light and the reading lamp to 20%: At 10 pm every day, turn off the Porch Light and set the Reading Lamp to 20%.
when the doorbell rings turn the porch light on briefly: For how long?
tell me when the front door opens even though nobody is home: When the Front Door opens, if nobody is home, notify Alex.
turn on the porch light at 8 pm, in summer at 10 pm: At 8 pm every day, unless it is from 1 June to 31 August, turn on the Porch Light. At 10 pm from 1 June to 31 August, turn on the Porch Light.
turn on the porch light at 8 pm except in vacation mode: At 8 pm every day, if Vacation Mode is off, turn on the Porch Light.
set the reading lamp to 30% at 5 pm, from 8 pm back to 20%: At 5 pm every day, set the Reading Lamp to 30%. At 8 pm every day, set the Reading Lamp to 20%.
motion in the hallway and nobody is home? then notify me: When the Hallway Motion detects motion, if nobody is home, notify Alex.
Put the porch light on at 10 to 7 every morning.: At 6:50 am every day, turn on the Porch Light.
Turn the porch light off in the morning. // 7-15 in the morning.: At 7:15 am every day, turn off the Porch Light.
porch light on every night // Quarter pass 10 at night.: At 10:15 pm every day, turn on the Porch Light.
porch light on at 3 pm // Can you make it for a clock instead?: At 4 pm every day, turn on the Porch Light.
Turn on the porch light at half past 11 to night.: At 11:30 pm today, turn on the Porch Light.
Close the office blinds at dust.: At sunset every day, close the Office Blinds.
at 7 am turn on the porch light at 9 pm turn off the garage light: At 7 am every day, turn on the Porch Light. At 9 pm every day, turn off the Garage Light.
turn on the porch light at sunset until bedtime: Until what time?
turn on the porch light at sunset until bedtime // 11 pm: At sunset every day, turn on the Porch Light. At 11 pm every day, turn off the Porch Light.
when the doorbell rings turn on the porch light in 10 minutes: When the Doorbell rings, wait 10 minutes, then turn on the Porch Light.
when Jordans phone battery is below 20% notify Jordan: When the Galaxy S25 Battery Level goes below 20%, notify Jordan.
Tell me when the front door opens. I don't care during the day: I didn't understand "I don't care during the day". Can you put that part another way, or shall I leave it out?
Turn on the porch light at 7pm. On weekends that does not apply.: I didn't understand "On weekends that does not apply". Can you put that part another way, or shall I leave it out?
Turn on the porch light at 7pm. Nobody needs it when the house is empty: At 7 pm every day, if someone is home, turn on the Porch Light.
Tell me when the front door opens. The back door matters too: I didn't understand "The back door matters too". Can you put that part another way, or shall I leave it out?
Tell me when someone gets home. Ignore Jordan.: I didn't understand "Ignore Jordan". Can you put that part another way, or shall I leave it out?
Tell me when the doorbell rings. I sleep after 11 so not then: I didn't understand "I sleep after 11 so not then". Can you put that part another way, or shall I leave it out?
Porch light off at 11pm and on again in the morning // 6: At 11 pm every day, turn off the Porch Light. At 6 am every day, turn on the Porch Light.
Turn on the porch light in the morning and off at 11pm // 7: At 7 am every day, turn on the Porch Light. At 11 pm every day, turn off the Porch Light.
Open the office blinds at 7 and close them in the evening: Is that 7 am or 7 pm?
In the evening turn on the porch light at 7 and off at 11: At 7 pm every day, turn on the Porch Light. At 11 pm every day, turn off the Porch Light.
porch light on if it is evening or night: When should that happen? And which hours count as the evening?
close the garage door when the sun is below the horizon: At sunset every day, close the Garage Door.
turn on the porch light at 9p on weekdays: At 9 pm on weekdays, turn on the Porch Light.
turn off the iron when it has been on long enough // an hour: When the Iron has been on for 1 hour, turn off the Iron.
