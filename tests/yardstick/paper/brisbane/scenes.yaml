- id: '1671001122334'
  name: Movie
  entities:
    light.shellydimmer2_e8db84d6a2c7: {state: 'off'}
    light.kitchen_downlights: {state: 'off'}
    light.lounge_lamp_2: {state: 'on', brightness: 45}
- id: '1671001199001'
  name: BBQ
  entities:
    light.alfresco: {state: 'on', brightness: 170}
    switch.festoons: 'on'
    light.pool_light: 'on'
    switch.water_feature: 'on'
