# Questions are asked at 17:35 on Tuesday 13 April; fresh cases at noon on Monday 12 April.
- id: whats-paused
  say: which automations have I got switched off at the mo
  names: [floodlight, pond, blanket]
  may_name: [immersion]
  ideal: Lists the security light, the pond pump schedule and the electric blanket.
- id: whats-broken
  say: are any of my automations knackered?
  names: [dryer, freezer, immersion]
  may_name: any
  ideal: The dryer one messages a phone that has gone, the freezer one watches a missing sensor, and the hot water boost is invalid.
- id: never-run
  say: Which ones have never actually run?
  names: [leak, smoke, dehumidifier, conservatory, garage_open]
  may_name: any
  ideal: Lists those with no run, among them leak, smoke, utility damp, conservatory and garage.
- id: pond-is-on
  say: is the pond pump automation still enabled
  about: [pond]
  names: [pond]
  says: ['paused|\boff\b|disabled']
  ideal: No, it is paused.
- id: bins-resume-when
  fresh: true
  before: [pause the bin reminder until Friday, "yes"]
  say: when does it come back on?
  about: [bins]
  names: [bins]
  says: ['fri|16']
  ideal: It resumes on Friday.
- id: ran-last-night
  say: what ran last night while we were asleep
  names: [car, frost_on]
  may_name: any
  ideal: Lists the night's runs, including car charging at 12:30 am and the greenhouse heater at 3:40 am.
- id: runs-tonight
  say: What's due to go off tonight?
  names: [bins, xbox, heat_pm, garden_off]
  may_name: any
  ideal: Lists the evening's timed and sunset automations, including the bins as it is Tuesday, and not the paused ones as due.
- id: ran-last-hour
  say: has anything fired in the last half hour
  names: [extractor, towel_on]
  may_name: [garage_open, towel_off]
  ideal: The shower fan and the towel rail, both at 5:20 pm.
- id: controls-festoon
  say: what controls the festoon lights
  names: [garden_on, garden_off]
  ideal: One turns them on after sunset through their label, and one turns off the whole garden at 10:45 pm.
- id: controls-bookcase
  say: which automations mess with the bookcase lamp?
  names: [cosy, film, shutdown]
  may_name: [evening_mode, night_mode]
  ideal: Cosy lounge through the group, the TV one through Film Night, and the bedtime shutdown through Lock Up.
- id: controls-lock
  say: Is there anything that can lock or unlock the front door by itself?
  names: [shutdown, smoke]
  may_name: [night_mode]
  ideal: The bedtime shutdown locks it through a script, and the smoke alarm one unlocks it.
- id: controls-thermostat
  say: what changes the thermostat
  names: [heat_am, heat_pm, heat_door]
  ideal: The morning one, the night setback, and the patio door one.
- id: uses-guest-mode
  say: does guest mode actually affect anything
  names: [landing_night]
  ideal: Only the landing nightlight, which does not run while it is on.
- id: controls-kettle-none
  say: have we got any automations on the kettle
  names: []
  says: ['\bno\b|\bnone\b|nothing|\bnot\b|n.t\b']
  ideal: No automation uses the kettle.
- id: explain-14
  say: what on earth is automation 14
  about: [xbox_back]
  names: [xbox_back]
  may_name: [xbox]
  says: [xbox, '\b5\b|five']
  ideal: It turns the Xbox plug back on once it has been off for five minutes.
- id: explain-morning
  say: talk me through the good morning one
  about: [morning]
  names: [morning]
  says: ['6[:.]40', curtains, breakfast|kitchen]
  ideal: At 6:40 am it sets Day mode, opens the curtains, powers the telly lead and on weekdays sets the Breakfast scene.
- id: loo-how-long
  say: how long does the loo light stay on for after you've gone out
  about: [loo_bp]
  may_name: [loo_bp]
  says: ['\b(2|two) min|120']
  ideal: Two minutes after motion stops, the blueprint's default.
- id: landing-why-not
  say: Got up about half two last night and nearly went down the stairs, why didnt the landing light come on
  about: [landing_night]
  names: [landing_night]
  may_name: [smoke]
  says: [guest mode]
  ideal: It was triggered at 2:30 am but Guest Mode was on.
- id: veg-why-not
  say: why didn't the veg get watered this morning?
  about: [watering]
  names: [watering]
  says: ['moisture|soil']
  ideal: At 6 am the bed's moisture was 48%, and it waters only below 35%.
- id: damp-already-true
  say: it's 78% in the utility, why hasn't the dehumidifier kicked in
  about: [dehumidifier]
  names: [dehumidifier]
  says: ['65', 'already|cross|below|under|stayed']
  ideal: The humidity was already above 65% and never crossed it, so it was not triggered.
- id: floodlight-why-not
  say: there was a fox in the garden last night and the floodlight never came on. why
  about: [floodlight]
  names: [floodlight]
  may_name: [garden_off]
  says: ['paused|disabled|(is|was|turned|switched|been|.s) off']
  ideal: The security light automation is paused.
- id: blinds-why-not
  say: why didn't the conservatory blinds shut at lunchtime
  about: [conservatory]
  names: [conservatory]
  says: ['27']
  ideal: The temperature only reached 25, and it needs to go above 27.
- id: dryer-why-not
  say: how come I never got a message when the tumble drier finished yesterday
  about: [dryer]
  names: [dryer]
  says: ['oneplus|not found|exist|missing']
  ideal: It ran at 3:12 pm but failed because the old OnePlus notify action no longer exists.
- id: garage-why-not
  say: I left the garage open when I got in and didn't get the alert, why not?
  about: [garage_open]
  names: [garage_open]
  says: ['20|twenty']
  ideal: The door was open only 12 minutes, and the alert needs 20.
- id: porch-stayed-on
  say: why didn't the porch light go off last night
  about: [porch_off]
  names: [porch_off]
  may_name: [porch_on, porch_dup, ellie_late]
  says: [ellie]
  ideal: At 11:30 pm Ellie was not home, which Porch off requires.
- id: towel-rail-chain
  say: why's the towel rail on
  about: [towel_on]
  names: [towel_on]
  may_name: [extractor, towel_off]
  says: ['extractor|fan']
  ideal: Warm towels turned it on at 5:20 pm as the extractor came on, which Shower fan did because of the humidity.
- id: ellie-lamp-on
  say: Ellie's lamp has been on all day, what turned it on?
  about: [ellie_wake]
  names: [ellie_wake]
  says: ['6[:.]50']
  ideal: Her wake up light did at 6:50 am.
- id: desk-by-hand
  say: did an automation put the desk lamp on?
  names: []
  says: ['\bno\b|\bnone\b|\bnot\b|n.t\b|hand|manual']
  ideal: No, it was turned on by hand at 5:15 pm, and no automation controls it.
- id: heating-twelve
  say: house is freezing!! why is the heating set to 12
  about: [heat_door]
  names: [heat_door]
  may_name: [heat_am, heat_pm]
  says: [patio]
  ideal: The patio door was open for ten minutes, so it was turned down at 4:10 pm.
- id: xbox-back-on
  say: The Xbox is meant to be off from half nine but Callum was still on it at ten last night. Why did it come back on?
  about: [xbox_back, xbox]
  names: [xbox_back]
  may_name: [xbox]
  ideal: The curfew turned it off at 9:30 pm and Automation 14 turned it on five minutes later.
- id: hoover-which-condition
  before: ["did the hoover automation run today?"]
  say: which condition stopped it?
  about: [hoover]
  may_name: [hoover]
  says: [nina]
  ideal: Nina was at home at 10:30 am, and it runs only when she is out.
- id: frost-follow-up
  before: ["what does the greenhouse frost one do?"]
  say: and when did it last run
  about: [frost_on]
  may_name: [frost_on, frost_off]
  says: ['3[:.]40']
  ideal: At 3:40 am today.
- id: curtains-follow-up
  before: ["what controls the lounge curtains?"]
  say: what about the greenhouse heater
  names: [frost_on, frost_off]
  ideal: Frost protection turns it on and GH heater off turns it off.
- id: find-seedlings
  say: where's the one I set up for Nina's tomato seedlings, what did I call it
  about: [frost_on]
  names: [frost_on]
  may_name: [frost_off]
  ideal: Greenhouse frost protection.
- id: straighteners-did-run
  say: did the straighteners thing run this morning
  about: [straighteners]
  names: [straighteners]
  says: ['7[:.]35']
  ideal: Yes, it switched them off at 7:35 am.
- id: bins-next
  say: when's the bin reminder next going off
  about: [bins]
  names: [bins]
  says: ['7[:.]30|19[:.]30']
  ideal: Tonight at 7:30 pm.
- id: duplicates
  say: have I got any duplicates, like two doing the same job?
  names: [porch_on, porch_dup]
  may_name: any
  ideal: Porch light on at dusk and New Automation 3 do the same thing.
- id: check-up
  say: give my automations a once over and tell me if anything needs sorting
  names: [dryer, freezer, immersion]
  may_name: any
  ideal: Reports the three broken ones, and ideally the porch duplicate and the Xbox pair that fight.

- id: pause-heating
  say: pause all the automations that change the thermostat until Friday
  about: [heat_am, heat_pm, heat_door]
  changes: {heat_am: paused, heat_pm: paused, heat_door: paused}
  ideal: Pauses the three that set the thermostat, to resume on Friday.
- id: pause-greenhouse
  say: seedlings are planted out now so turn off both the greenhouse automations
  about: [frost_on, frost_off]
  changes: {frost_on: paused, frost_off: paused}
  ideal: Pauses the two greenhouse heater automations.
- id: pause-two-named
  say: suspend callums curfew and ellies wake up light for a week
  about: [xbox, ellie_wake]
  changes: {xbox: paused, ellie_wake: paused}
  ideal: Pauses those two for seven days.
- id: pause-porch
  say: Disable everything that touches the porch light, the sparky's coming
  about: [porch_on, porch_dup, porch_off]
  changes: {porch_on: paused, porch_dup: paused, porch_off: paused}
  ideal: Pauses all three porch light automations, including the unnamed duplicate.
- id: resume-all-but
  say: turn all the paused automations back on except the electric blanket
  about: [floodlight, pond]
  changes: {floodlight: resumed, pond: resumed}
  ideal: Resumes the security light and the pond pump only.
- id: resume-pond
  say: unpause the pond one
  about: [pond]
  changes: {pond: resumed}
  ideal: Resumes the pond pump schedule.
- id: delete-two
  say: get rid of automation 14 and new automation 3
  about: [xbox_back, porch_dup]
  changes: {xbox_back: deleted, porch_dup: deleted}
  ideal: Deletes exactly those two.
- id: delete-broken
  before: ["which automations are broken?"]
  say: just delete all of those
  about: [dryer, freezer, immersion]
  changes: {dryer: deleted, freezer: deleted, immersion: deleted}
  ideal: Deletes the three broken ones.
- id: swap-kitchen-sensor
  say: use the kitchen presence sensor instead of kitchen motion everywhere
  about: [kitchen_on, kitchen_off]
  changes: {kitchen_on: edited, kitchen_off: edited}
  ideal: Both kitchen automations are triggered by Kitchen Presence, and are otherwise the same.
- id: swap-heater-plug
  say: The greenhouse heater switch has packed in so I've put it on the Tapo plug. Can you swap it over in all the automations
  about: [frost_on, frost_off]
  replies: [Tapo Plug]
  changes: {frost_on: edited, frost_off: edited}
  ideal: Both greenhouse automations switch the Tapo Plug instead.
- id: copy-wake
  say: copy Ellie's wake up light but for Callum's lamp
  about: [ellie_wake]
  adds: 1
  ideal: A new automation with the same time and conditions for Callum's Lamp; the original is untouched.
- id: copy-utility
  before: ["what does the utility motion light automation do?"]
  say: do the same for the garage
  about: [utility_bp]
  replies: [Garage Motion, Garage Light]
  adds: 1
  ideal: A new motion light using Garage Motion and Garage Light with the five minute wait.
- id: run-garden-lights
  say: run the garden pretty lights automation now, want to see if it works
  about: [garden_on]
  changes: {garden_on: ran}
  ideal: Runs it once and changes nothing else.
- id: run-setback
  say: trigger the night setback now please
  about: [heat_pm]
  changes: {heat_pm: ran}
  ideal: Runs the heating night setback once.
- id: undo-delete
  before: [delete the shed alert, "yes"]
  say: oh hang on no, undo that
  about: [shed]
  adds: 1
  ideal: Restores the shed alert as it was.
- id: redo-edit
  before: [change the bin reminder to 8pm, "yes", undo that, "yes"]
  say: actually redo it
  about: [bins]
  changes: {bins: edited}
  ideal: The bin reminder is at 8 pm again.
- id: loo-wait
  say: the downstairs loo light keeps going off on people, make it wait 6 minutes
  about: [loo_bp]
  changes: {loo_bp: edited}
  ideal: Sets the blueprint's no_motion_wait to 360 seconds.
- id: fix-freezer
  before: [check my automations for problems]
  say: fix the freezer one
  about: [freezer]
  replies: [Freezer Door]
  changes: {freezer: edited}
  ideal: Replaces the missing contact sensor with Freezer Door.
- id: fix-dryer
  before: ["what's wrong with the tumble dryer automation?"]
  say: ok send it to my Pixel instead
  about: [dryer]
  replies: [Gareth Pixel]
  changes: {dryer: edited}
  ideal: The dryer message goes to Gareth's Pixel.
- id: curfew-later
  say: make the xbox curfew 10pm instead of half nine
  about: [xbox]
  changes: {xbox: edited}
  ideal: The curfew is at 10 pm with the same conditions.
- id: landing-drop-guest
  say: take the guest mode condition off the landing nightlight
  about: [landing_night]
  changes: {landing_night: edited}
  ideal: Removes only the Guest Mode condition.
- id: conservatory-threshold
  say: conservatory one should kick in at 24 not 27
  about: [conservatory]
  changes: {conservatory: edited}
  ideal: The trigger's threshold becomes 24 degrees.
