request:
  fields:
    text:
      required: true
      example: Turn on the porch light at sunset
      selector:
        text:
          multiline: true
    language:
      example: en
      selector:
        language:
    after:
      selector:
        text:
    area_id:
      selector:
        area:
    satellite_id:
      selector:
        entity:
          domain: assist_satellite
    threshold:
      selector:
        number:
          min: 0
          max: 1
          step: 0.01
    max_rounds:
      selector:
        number:
          min: 0
          max: 10
    save:
      default: false
      selector:
        boolean:

answer:
  fields:
    session_id: &session_id
      required: true
      selector:
        text:
    text:
      example: just the ceiling one
      selector:
        text:
    answers:
      example: '{"q1": "o2"}'
      selector:
        object:

get_session:
  fields:
    session_id: *session_id

save:
  fields:
    session_id: *session_id

cancel:
  fields:
    session_id: *session_id

explain:
  fields:
    entity_id:
      required: true
      selector: &automation
        entity:
          domain: automation
    language:
      selector:
        language:

undo:
  fields:
    entity_id:
      selector: *automation

redo:

check_up:
  fields:
    entity_id:
      selector: *automation
    language:
      selector:
        language:

suggest:
  fields:
    language:
      selector:
        language:

take_up:
  fields:
    item_id: &item_id
      required: true
      selector:
        text:
    language:
      selector:
        language:

dismiss:
  fields:
    item_id: *item_id

restore_dismissed:

forget:
  fields:
    text:
      example: the lamp
      selector:
        text:
    item_id:
      selector:
        text:

get_learned:

feedback:
  fields:
    session_id: *session_id
    rating:
      required: true
      selector:
        select:
          translation_key: rating
          options: [good, bad]

get_log:
  fields:
    session_id:
      selector:
        text:

get_reviews:

review:
  fields:
    session_id: *session_id
    reading:
      example: r2
      selector:
        text:
    text:
      selector:
        text:

retrain:
  fields:
    language:
      selector:
        language:

export:
  fields:
    consent:
      required: true
      selector:
        boolean:
