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
    language:
      name: Language that is spoken
      default: en
      selector:
        language:

mode: parallel
variables:
  prompt: !input prompt
triggers:
  - trigger: conversation
    command: !input phrase
  - trigger: event
    event_type: say_when_satellite_dialogue
actions:
  # The satellite is busy until the run that its phrase began has ended, so a second run holds the dialogue.
  - if: "{{ trigger.platform == 'conversation' }}"
    then:
      - event: say_when_satellite_dialogue
        event_data:
          satellite: "{{ trigger.satellite_id | default(none) }}"
          automation: "{{ this.entity_id }}"
      - set_conversation_response: ""
      - stop: Handed over
  - variables:
      satellite: "{{ trigger.event.data.satellite }}"
  # Without a satellite, the request would have an automation's rights.
  - condition: template
    value_template: "{{ satellite is string and trigger.event.data.automation == this.entity_id }}"
  - delay:
      milliseconds: 500
  - action: assist_satellite.ask_question
    data:
      entity_id: "{{ satellite }}"
      question: "{{ prompt }}"
    response_variable: heard
  - action: say_when.request
    data:
      text: "{{ heard.sentence }}"
      language: !input language
      satellite_id: "{{ satellite }}"
    response_variable: session
  - repeat:
      while: "{{ session.status in ['asking', 'proposed'] and repeat.index <= 12 }}"
      sequence:
        - action: assist_satellite.ask_question
          data:
            entity_id: "{{ satellite }}"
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
      entity_id: "{{ satellite }}"
    data:
      message: "{{ session.speech }}"
      preannounce: false
