- id: '1604170001234'
  name: Living evening
  entities:
    light.floor_lamp: {state: 'on', brightness: 150, color_temp_kelvin: 2400}
    light.dining_table: {state: 'on', brightness: 90}
    light.tv_ledstrip: {state: 'on', brightness: 80, rgb_color: [255, 150, 60]}
- id: '1604170098765'
  name: Living bright
  entities:
    light.floor_lamp: {state: 'on', brightness: 255, color_temp_kelvin: 3500}
    light.dining_table: {state: 'on', brightness: 255}
- id: '1604170155501'
  name: Living movie
  entities:
    light.floor_lamp: 'off'
    light.dining_table: 'off'
    light.tv_ledstrip: {state: 'on', brightness: 30, rgb_color: [40, 40, 255]}
