- id: '1668110237411'
  name: Lounge Cosy
  entities:
    light.lounge_ceiling: {state: 'off'}
    light.hue_color_lamp_1: {state: 'on', brightness: 140, color_temp_kelvin: 2400}
    light.hue_play_1_2: {state: 'on', brightness: 90, color_temp_kelvin: 2200}
- id: '1668110391002'
  name: Film Night
  entities:
    light.lounge_ceiling: 'off'
    light.hue_color_lamp_1: 'off'
    light.hue_play_1_2: {state: 'on', brightness: 50, rgb_color: [40, 60, 255]}
    cover.lounge_blind: closed
- id: '1701902217765'
  name: Tea Time
  entities:
    light.dining_pendant: {state: 'on', brightness: 210}
    light.kitchen_spots: {state: 'on', brightness: 100}
