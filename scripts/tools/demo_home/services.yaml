put:
  name: Change the demo home
  description: Changes something as a person or the weather would.
  fields:
    entity_id:
      name: Entity
      required: true
      selector:
        entity:
    value:
      name: Value
      description: A state, such as on, 26.5 or ring; for a person, home, away or a zone, such as School.
      required: true
      example: home
      selector:
        text:
