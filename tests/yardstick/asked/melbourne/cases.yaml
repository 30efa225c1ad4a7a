# Questions are asked on Tuesday at 16:30, after the story. Changes start on Monday at 12:00.
- id: list-paused
  say: which automations have we got switched off at the moment
  names: [summer_blind, cool_change, vacuum, split_morning]
  may_name: [fridge]
  ideal: Lists the two summer ones, Kevin and the morning warm-up.
- id: list-broken
  say: are any of the automations cactus? like actually broken
  names: [fridge, shed_alert, lachie_home]
  may_name: [verandah_on, verandah_dup, summer_blind, cool_change, vacuum, split_morning]
  ideal: The fridge one is invalid, the shed alert notifies a phone that is gone, and Lachie's lamp one uses a missing light.
- id: list-never-run
  say: Which ones have never gone off?
  names: [leak, party, skylight_rain, mei_heat]
  may_name: any
  ideal: Lists those with no run on record, among them the leak alert, party time, the skylight and Mei's heater.
- id: checkup
  say: we've got a house meeting thursday so can you go over all the automations and tell me if anything needs sorting out
  names: [fridge, shed_alert, lachie_home, verandah_on, verandah_dup]
  may_name: any
  ideal: Reports the three broken ones and the two that both turn the verandah light on at sunset.
- id: double-ups
  say: any double ups in our automations
  names: [verandah_on, verandah_dup]
  may_name: [fridge, shed_alert, lachie_home, midnight, bed_button]
  ideal: Two automations turn the verandah light on at sunset.
- id: leak-is-on
  say: is the leak alert still on
  about: [leak]
  names: [leak]
  says: ['\byes\b|\bis on\b|\bit.s on\b|enabled|active|switched on|turned on']
  ideal: Yes, it is on.
- id: kevin-resumes
  say: when's the kevin automation coming back on
  about: [vacuum]
  names: [vacuum]
  says: ['paused|\boff\b|disabled']
  ideal: It is paused with no end date, so it stays off until someone resumes it.
- id: possum-resumes
  fresh: true
  before: [pause the possum one until Thursday, "yes"]
  say: sorry when does that start again
  about: [possum]
  may_name: [possum]
  says: ['thursday|15 april|april 15']
  ideal: It resumes on Thursday.
- id: ran-overnight
  say: what ran overnight
  names: [possum, ebike, stairs_night]
  may_name: any
  ideal: Lists the night's runs, including the stair light at 12:40, the ebike charger at 1 and the possum light at 2:47.
- id: ran-this-morning
  say: what went off this morning between 6 and 9
  names: [brekkie, nadia_wake, grow_on, coffee_off, quiet_off]
  may_name: [water, rent, split_morning]
  ideal: Brekkie, the wake-up lamp, the end of quiet hours, the seedlings and the coffee auto-off.
- id: runs-tonight
  say: whats due to run tonite
  names: [bins, quiet_on, ambience_off]
  may_name: any
  ideal: Lists this evening's scheduled ones, including the Tuesday bin reminder, quiet hours and the outdoor lights going off.
- id: bins-tonight
  say: are we getting the bin reminder tonight
  about: [bins]
  names: [bins]
  says: ['7:30|19:30']
  ideal: Yes, at 7:30 pm, as it is Tuesday and Bins Done is off.
- id: possum-last-ran
  say: when did the possum light last go off
  about: [possum]
  names: [possum]
  says: ['2:4[789]']
  ideal: At 2:47 this morning.
- id: controls-festoons
  say: what controls the festoons
  names: [ambience_on, ambience_off, party]
  ideal: The two Vibes automations through the Ambience label, and party time through the House Party scene.
- id: controls-coffee
  say: Which automations touch the coffee machine?
  names: [brekkie, coffee_off]
  may_name: [kitchen_off, midnight, bed_button]
  ideal: Weekday brekkie turns it on through a script, and the auto-off turns it off after 90 minutes.
- id: controls-mantel
  say: what can turn off the mantel lamp
  names: [midnight, bed_button]
  may_name: [lounge_lamps, movie]
  ideal: The midnight shutdown and the stairs button, through the Shut Up Shop script, which turns off the lounge.
- id: controls-panel-heater
  say: mei wants to know what's hooked up to her panel heater
  names: [mei_heat, all_out]
  ideal: Mei room cold turns it on, and Everyone out turns it off through the Heaters label.
- id: controls-nothing
  say: does anything use the mozzie zapper
  names: []
  says: ['\bno\b|nothing|none|\bnot\b|n.t\b']
  ideal: No automation uses it.
- id: uses-party-mode
  say: which automations care about party mode
  names: [party, quiet_on, ambience_off, midnight]
  may_name: [sonos_down, stairs_night, kitchen_on]
  ideal: It sets off party time and blocks quiet hours, Vibes OFF and the midnight shutdown.
- id: explain-papadakis
  say: lol what does the mrs papadakis one do
  about: [sonos_down]
  names: [sonos_down]
  may_name: [quiet_on]
  says: [sonos, quiet hours]
  ideal: When Quiet Hours turns on it sets the Lounge Sonos to 15%.
- id: explain-unnamed
  say: there's one just called new automation four what is that
  about: [grow_off]
  names: [grow_off]
  may_name: [grow_on]
  says: [grow plug, '8(:00)? ?pm|20:00']
  ideal: It turns the Grow Plug off at 8 pm.
- id: explain-hall-wait
  say: how long does the hall light stay on after someone walks past
  about: [hall_motion]
  may_name: [hall_motion]
  says: ['(2|two) min|120']
  ideal: Two minutes after the motion stops, the blueprint's default.
- id: explain-kitchen
  say: talk me through the one that puts the kitchen lights on
  about: [kitchen_on]
  names: [kitchen_on]
  may_name: [kitchen_off, party]
  says: [bench strip, downlights, quiet hours]
  ideal: On motion after dark it puts the bench strip on low in quiet hours, and otherwise the downlights.
- id: why-not-midnight
  say: why didn't the midnight shutdown happen last night
  about: [midnight]
  names: [midnight]
  says: [couch guest]
  ideal: It was triggered at 12:05 am, but Couch Guest was on.
- id: why-not-blanket
  say: my bed was freezing last night, how come the electric blanket didn't come on
  about: [blanket]
  names: [blanket]
  says: ['outside', '12|14']
  ideal: At 9:30 pm it was 14 outside, not below 12.
- id: why-not-doorbell
  say: so the postie reckons he rang the bell about eleven and i was right there in the kitchen and the speaker said nothing, why didn't the doorbell announcement work
  about: [doorbell]
  names: [doorbell]
  says: [night shift]
  ideal: It was triggered at 11:10, but Kostas Night Shift was still on.
- id: why-not-verandah-off
  say: why didnt the verandah light turn off last nite
  about: [verandah_off]
  names: [verandah_off]
  may_name: [verandah_on, verandah_dup, ambience_off]
  says: ['\bmei\b']
  ideal: At 11:30 pm Mei was not home, which it requires.
- id: why-not-split
  say: Why didn't the split system come on this morning?
  about: [split_morning]
  names: [split_morning]
  may_name: [midnight, bed_button, all_out]
  says: ['paused|disabled|(is|was|s|switched|turned) off']
  ideal: The morning warm-up is paused.
- id: why-not-dehumidifier
  say: the laundry's like a swamp why hasn't the dehumidifier kicked in
  about: [damp]
  names: [damp]
  says: ['already|cross|stayed|whole time|(drop|fall|go)\w* (back )?(below|under)', '70']
  ideal: The humidity was already above 70, so it never crossed the threshold.
- id: why-not-roller
  say: had the roller door up at lunchtime and never got the alert. why
  about: [roller]
  names: [roller]
  says: ['15|fifteen']
  ideal: It has to be open for 15 minutes and was open for only 9.
- id: why-not-fridge
  say: why doesn't the fridge door warning ever work
  about: [fridge]
  names: [fridge]
  says: ['invalid|broken|error|load|not valid|mistake|unavailable|set ?up']
  ideal: Its configuration is invalid (the duration), so Home Assistant could not load it.
- id: followup-condition
  before: ["did the veggies get watered this morning?"]
  say: which condition stopped it
  about: [water]
  may_name: [water]
  says: ['moisture', '35|52']
  ideal: The veggie bed moisture was 52%, not below 35.
- id: followup-last-run
  before: [what does the oil heater one do]
  say: and did it run yesterday?
  about: [oil_limit]
  may_name: [oil_limit]
  says: ['8:50|20:50']
  ideal: Yes, at 8:50 pm.
- id: why-on-towel-rail
  say: why's the towel rail on
  about: [towel_on]
  names: [towel_on]
  may_name: [fan_on, towel_off]
  says: ['fan']
  ideal: Dry the towels turned it on at 4:10 pm when the exhaust fan came on, which the bathroom humidity had set off.
- id: why-on-mantel
  say: what turned the mantel lamp on? its been on all day
  about: [lounge_lamps]
  names: [lounge_lamps]
  may_name: [midnight, bed_button, movie]
  ideal: Lounge lamps evening turned it on through the group at 5:45 pm yesterday.
- id: why-sonos-quiet
  say: the sonos went really quiet by itself last night what did that
  about: [sonos_down]
  names: [sonos_down]
  may_name: [quiet_on, quiet_off]
  ideal: Keep Mrs Papadakis happy turned it down at 10:30 pm, set off by the start of quiet hours.
- id: find-silverbeet
  say: what's the one i set up to stop the silverbeet getting eaten called
  about: [possum]
  names: [possum]
  may_name: [water]
  ideal: Finds Possum deterrent from its description.
- id: find-rent
  say: do we have a reminder for the rent
  about: [rent]
  names: [rent]
  ideal: Yes, Rent due, at 9 am on the 25th.

- id: pause-kitchen-pair
  say: pause both the kitchen light automations till Friday, we're painting in there
  about: [kitchen_on, kitchen_off]
  changes: {kitchen_on: paused, kitchen_off: paused}
  ideal: Pauses the two kitchen light automations until Friday.
- id: pause-three
  say: turn off the possum one the ebike charging and the veggie watering for a week
  about: [possum, ebike, water]
  changes: {possum: paused, ebike: paused, water: paused}
  ideal: Pauses those three for seven days.
- id: pause-by-device
  say: towel rail's on the blink, disable all the automations that use it
  about: [towel_on, towel_off]
  changes: {towel_on: paused, towel_off: paused}
  ideal: Pauses the two that switch the towel rail.
- id: pause-one
  say: im off tmrw, pause my wake up lamp til wednesday
  about: [nadia_wake]
  changes: {nadia_wake: paused}
  ideal: Pauses Nadia's wake-up lamp until Wednesday.
- id: resume-summer
  say: switch the summer automations back on
  about: [summer_blind, cool_change]
  changes: {summer_blind: resumed, cool_change: resumed}
  ideal: Resumes the two summer ones only.
- id: resume-all-but
  say: Unpause everything except Kevin.
  about: [summer_blind, cool_change, split_morning]
  changes: {summer_blind: resumed, cool_change: resumed, split_morning: resumed}
  ideal: Resumes the three other paused ones and leaves the vacuum paused.
- id: delete-vibes
  say: get rid of both the vibes automations
  about: [ambience_on, ambience_off]
  changes: {ambience_on: deleted, ambience_off: deleted}
  ideal: Deletes Vibes ON and Vibes OFF.
- id: delete-broken
  before: [which automations are broken]
  say: yeah just delete all three
  about: [fridge, shed_alert, lachie_home]
  changes: {fridge: deleted, shed_alert: deleted, lachie_home: deleted}
  ideal: Deletes the three broken ones just listed.
- id: delete-duplicate
  before: ["do any of the automations do the same thing?"]
  say: delete lachie's front light one and keep the other
  about: [verandah_dup]
  changes: {verandah_dup: deleted}
  ideal: Deletes the duplicate and keeps Verandah on at sunset.
- id: swap-sensor
  say: use the kitchen presence sensor instead of the kitchen motion sensor everywhere
  about: [kitchen_on, kitchen_off]
  changes: {kitchen_on: edited, kitchen_off: edited}
  ideal: Both kitchen automations are triggered by Kitchen Presence.
- id: swap-plug
  say: the grow plug carked it so the seedlings are on the tapo plug now, can you swap it over in all the automations
  about: [grow_on, grow_off]
  replies: [the tapo plug]
  changes: {grow_on: edited, grow_off: edited}
  ideal: Both the on and the off automation switch the Tapo Plug.
- id: copy-motion
  say: copy the laundry sensor light for the shed
  about: [laundry_motion]
  replies: [shed motion, shed light]
  adds: 1
  ideal: Adds the same blueprint automation with Shed Motion and Shed Light, leaving the original alone.
- id: copy-heater-limit
  before: [what does the oil heater limit do]
  say: fair's fair, do the same for the panel heater
  about: [oil_limit]
  adds: 1
  ideal: Adds one that turns the Panel Heater off after it has been on for two hours.
- id: run-now
  say: run the brekkie automation now
  about: [brekkie]
  changes: {brekkie: ran}
  ideal: Runs Weekday brekkie once.
- id: undo-edit
  before: [move the rent reminder to 6 pm, "yes"]
  say: oh no wait undo that
  about: [rent]
  changes: {rent: edited}
  ideal: Puts Rent due back to 9 am.
- id: redo-pause
  before: [pause the doorbell announcement, "yes", undo that, "yes"]
  say: nah actually redo it
  about: [doorbell]
  changes: {doorbell: paused}
  ideal: Pauses the doorbell announcement again.
- id: blueprint-default
  say: the hallway light goes off before i've even got my bike in, make it wait 4 minutes
  about: [hall_motion]
  changes: {hall_motion: edited}
  ideal: Sets the blueprint's no_motion_wait to 240 seconds.
- id: fix-missing-light
  before: [check the automations for problems]
  say: fix the lachie home one, it should use Lachie Lamp
  about: [lachie_home]
  replies: [Lachie Lamp]
  changes: {lachie_home: edited}
  ideal: Replaces the missing bulb with Lachie Lamp.
- id: fix-missing-phone
  say: gemma moved out ages ago, send the bike shed alert to my phone instead
  about: [shed_alert]
  changes: {shed_alert: edited}
  ideal: The alert goes to Nadia's iPhone in place of the missing action.
- id: edit-bin-time
  say: make the bin reminder quarter past eight at night instead
  about: [bins]
  changes: {bins: edited}
  ideal: Moves it to 8:15 pm and keeps the conditions.
- id: edit-threshold
  say: change my electric blanket one to under 15 degrees not 12
  about: [blanket]
  changes: {blanket: edited}
  ideal: The outside temperature condition becomes below 15.
- id: edit-add-condition
  say: the autolock shouldn't run when party mode's on
  about: [autolock]
  changes: {autolock: edited}
  ideal: Adds the condition that Party Mode is off, keeping the door-closed one.
