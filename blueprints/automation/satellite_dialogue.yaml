blueprint:
  name: Make an automation by voice, with Say When
  description: >-
    Holds Say When's dialogue on the satellite that hears the phrase, whichever conversation agent it uses. The
    speaker has the rights of a voice.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    phrase:
      name: Phrase that starts it
      default: new automation
      selector:
        text:
    prompt:
      name: First question
      default: What should happen, and when?
      selector:
        text:

mode: parallel
variables:
  prompt: !input prompt
triggers:
  - trigger: conversation
    command: !input phrase
conditions:
  # Without a satellite, the request would have an automation's rights.
  - "{{ trigger.satellite_id | default(none) is not none }}"
actions:
  - set_conversation_response: ""
  - action: assist_satellite.ask_question
    data:
      entity_id: "{{ trigger.satellite_id }}"
      question: "{{ prompt }}"
    response_variable: heard
  - action: say_when.request
    data:
      text: "{{ heard.sentence }}"
      satellite_id: "{{ trigger.satellite_id }}"
    response_variable: session
  - repeat:
      while: "{{ session.status in ['asking', 'proposed'] and repeat.index <= 12 }}"
      sequence:
        - action: assist_satellite.ask_question
          data:
            entity_id: "{{ trigger.satellite_id }}"
            question: "{{ session.speech }}"
            preannounce: false
          response_variable: heard
        - action: say_when.answer
          data:
            session_id: "{{ session.session_id }}"
            text: "{{ heard.sentence }}"
          response_variable: session
  - action: assist_satellite.announce
    target:
      entity_id: "{{ trigger.satellite_id }}"
    data:
      message: "{{ session.speech }}"
      preannounce: false
