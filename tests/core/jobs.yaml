# Labels, what the manor answers, and the alias. `explained` is what the YAML reads as, where that differs. Model-written.
- say: '{do:notify Tell [me me]} {when:open when [garage the garage door] has been open [for for 10 minutes]} {do:close.tap@garage with a button to close it}'
  reply: When the Garage Door has been open for 10 minutes, notify Imogen with the button "Close"; if "Close" is tapped, close the Garage Door. A tap counts once, and within an hour.
  alias: Notify Imogen when Garage Door has been open for 10 minutes
  explained: When the Garage Door has been open for 10 minutes, send Imogen "The Garage Door has been open for 10 minutes." with the button "Close"; if "Close" is tapped, close the Garage Door.
- say: '{when:time At 10 pm} {do:ask ask [me me] before} {do:lock locking [lock the front door]}'
  reply: At 10 pm every day, notify Imogen with the buttons "Yes" and "No"; if "Yes" is tapped, lock the Front Door Lock. A tap counts once, and within an hour.
  alias: Offer to lock Front Door Lock at 10 pm
  explained: At 10 pm every day, send Imogen "Shall I lock the Front Door Lock?" with the buttons "Yes" and "No"; if "Yes" is tapped, lock the Front Door Lock.
- say: '{when:time At 11 pm} {do:close close [garage the garage door]} {do:ask but ask [me me] first}'
  reply: At 11 pm every day, notify Imogen with the buttons "Yes" and "No"; if "Yes" is tapped, close the Garage Door. A tap counts once, and within an hour.
  alias: Offer to close Garage Door at 11 pm
  explained: At 11 pm every day, send Imogen "Shall I close the Garage Door?" with the buttons "Yes" and "No"; if "Yes" is tapped, close the Garage Door.
- say: '{when:time At 11 pm} {do:ask ask [me me] whether to} {do:off turn off [switch the pond pump]}, {else:off@switch and do it anyway [after after 10 minutes]}'
  reply: At 11 pm every day, notify Imogen with the buttons "Yes" and "No", then wait up to 10 minutes for an answer; if "Yes" is tapped, turn off the Pond Pump; with no answer, turn off the Pond Pump.
  alias: Offer to turn off Pond Pump at 11 pm
  explained: At 11 pm every day, send Imogen "Shall I turn off the Pond Pump?" with the buttons "Yes" and "No", then wait up to 10 minutes for an answer; if "Yes" is tapped, turn off the Pond Pump; with no answer, turn off the Pond Pump.
- say: '{when:finish When [washer the washer] is done} {do:notify tell [me me]} {do:remind.tap with a snooze button for [after 15 minutes]} {do:dismiss.tap and a [label Done] button}'
  reply: When the Washer changes to finished, notify Imogen with the buttons "Done" and "Snooze"; if "Snooze" is tapped, wait 15 minutes, then notify Imogen with the button "Done". A tap counts once, and within an hour.
  alias: Notify Imogen when Washer changes to finished
  explained: When the Washer changes to finished, send Imogen "The Washer has finished." with the buttons "Done" and "Snooze"; if "Snooze" is tapped, wait 15 minutes, then send Imogen "The Washer has finished." with the button "Done".
- say: '{when:trigger If [smoke the smoke alarm] goes off} {do:notify tell [everyone everyone]}'
  reply: When the Landing Smoke Alarm is triggered, urgently notify Imogen, Rafi and Tess. It will sound even on a silenced phone.
  alias: Notify Imogen, Rafi and Tess when Landing Smoke Alarm is triggered
  explained: When the Landing Smoke Alarm is triggered, urgently send Imogen, Rafi and Tess "The Landing Smoke Alarm is triggered.".
- say: '{when:ring When [doorbell the doorbell] rings} {do:notify.picture send [me me] a picture titled [title Visitor]}'
  reply: When the Doorbell rings, notify Imogen with the title "Visitor" and a picture from the Front Door Camera. I went by the room for the Front Door Camera.
  alias: Notify Imogen when Doorbell rings
  explained: When the Doorbell rings, send Imogen "Someone rang the Doorbell." with the title "Visitor" and a picture from the Front Door Camera.
- say: '{when:open When [door the back door] opens} {do:notify.clears tell [me me], and clear it afterwards}'
  reply: When the Back Door opens, notify Imogen. When the Back Door closes, clear that notification.
  alias: Notify Imogen when Back Door opens
  explained: When the Back Door opens, send Imogen "The Back Door is open.". When the Back Door closes, clear that notification.
- say: '{when:finish When [washer the washer] finishes} {do:notify tell [present whoever is home]}'
  reply: When the Washer changes to finished, notify whoever is home.
  alias: Notify Imogen, Rafi and Tess when Washer changes to finished
  explained: When the Washer changes to finished, send whoever is home "The Washer has finished.".
- say: '{when:ring When [doorbell the doorbell] rings} {do:notify.urgent alert [notifier the family group]}'
  reply: When the Doorbell rings, urgently notify the Family.
  alias: Notify Family when Doorbell rings
  explained: When the Doorbell rings, urgently send the Family "Someone rang the Doorbell.".
- say: '{when:time At 7 am every day} {do:notify post [text good morning] in [notifier the Telegram chat]}'
  reply: At 7 am every day, send the Telegram House Chat "good morning".
  alias: Send Telegram House Chat "good morning" at 7 am
- say: '{when:time Every day at 7 am} {do:notify tell [me me] [temperature how warm it is outside] and [weather the forecast]}'
  reply: At 7 am every day, send Imogen the Outside Temperature and today's forecast.
  alias: Send Imogen Outside Temperature and today's forecast at 7 am
- say: '{when:detect When there is [motion? any motion]} {do:announce.which say where on [satellite the hall satellite]}'
  reply: When the Bathroom Motion, the Cellar Motion, the Drive Motion, the Garden Motion, the Hall Motion or the Landing Motion detects motion, announce it on the Hall Voice Assist satellite.
  alias: Announce it on Hall Voice Assist satellite when Bathroom Motion or another detects motion
- say: '{when:start When [calendar a family calendar event] starts} {do:notify.which send [me me] its name}'
  reply: When the Family Calendar starts, notify Imogen.
  alias: Notify Imogen when Family Calendar starts
- say: '{when:time Every Sunday at 9 am} {do:report tell [me me] which [battery* batteries] are [option low]}'
  reply: At 9 am on Sundays, send Imogen which batteries are below 20%, if there are any. I took low to mean under 20%.
  alias: Send Imogen which batteries are below 20% at 9 am
- say: '{when:time At 8 am} {do:report list [device* anything] that is [option offline]}'
  reply: At 8 am every day, send Imogen which devices are offline, if there are any.
  alias: Send Imogen which devices are offline at 8 am
- say: '{when:leave When [me I] leave} {do:report tell [me me] which [window* windows] and [door* doors] are [option open]}'
  reply: When Imogen leaves home, send Imogen which windows, doors and garage doors are open, if there are any.
  alias: Send Imogen which windows, doors and garage doors are open when Imogen leaves home
- say: '{when:time At 10 pm} {do:report.aloud say which [light* lights] are [option on] [room on the first floor] on [speaker the kitchen speaker]}'
  reply: At 10 pm every day, say which lights on the First Floor are on on the Kitchen Speaker, if there are any.
  alias: Say which First Floor lights are on on Kitchen Speaker at 10 pm
- say: '{when:time On Saturdays at noon} {do:report send [me me] [update* pending updates]}'
  reply: At noon on Saturdays, send Imogen which updates are waiting, if there are any.
  alias: Send Imogen which updates are waiting at noon
- say: '{when:press>1 When I press [button the top button on the bedside remote]} {do:on turn on [lamp the bedside lamp]} {when:press>2 and [button the bottom one]} {do:off@lamp turns it off}'
  reply: When the Bedside Remote is pressed once on the button "on", turn on the Bedside Lamp. When the Bedside Remote is pressed once on the button "off", turn off the Bedside Lamp.
  alias: Turn on Bedside Lamp when Bedside Remote is pressed once on the button "on"
- say: '{when:press.double Double pressing [button button 3 of the study scene switch]} {do:toggle toggles [lamp the desk lamp]}'
  reply: When the Study Scene Switch is double pressed on the button "3", toggle the Desk Lamp.
  alias: Toggle Desk Lamp when Study Scene Switch is double pressed on the button "3"
- say: '{when:press.hold When I hold [button button 3 on the lounge dimmer]} {do:down dim [lamp the floor lamp]}'
  reply: When the Lounge Dimmer Button 3 is held down, turn the Floor Lamp down by 10%, and again every second, 20 times until the Lounge Dimmer Button 3 is released. I assumed the size of the step.
  alias: Adjust Floor Lamp when Lounge Dimmer Button 3 is held down
- say: '{when:press When I press [button the study scene switch]} {do:toggle toggle [lamp the desk lamp]}'
  replies:
  - button 2
  reply: When the Study Scene Switch is pressed once on the button "2", toggle the Desk Lamp.
  alias: Toggle Desk Lamp when Study Scene Switch is pressed once on the button "2"
- say: '{when:press When I press [button the lounge dimmer]} {do:next cycle through [scene+ the living room scenes]}'
  replies:
  - button 4
  reply: When the Lounge Dimmer Button 4 is pressed once, cycle through the Bright scene and the Relax scene.
  alias: Cycle through scenes when Lounge Dimmer Button 4 is pressed once
- say: '{when:press When [button the nursery button] is pressed} {do:up turn [thermostat the heating] up by [by two degrees]}'
  reply: When the Nursery Button is pressed once, turn the Heating up by 2 °C.
  alias: Turn Heating up by 2 °C when Nursery Button is pressed once
- say: '{when:time At 9 pm} {do:down turn [speaker the kitchen speaker] down [by a bit]}'
  reply: At 9 pm every day, turn the Kitchen Speaker down by 5%. I assumed the size of the step.
  alias: Turn Kitchen Speaker down by 5% at 9 pm
- say: '{when:time At 6:30 am} {do:on.fade fade [light the bedroom ceiling] up [for over 30 minutes]}'
  reply: At 6:30 am every day, fade the Bedroom Ceiling to 100% over 30 minutes.
  alias: Fade Bedroom Ceiling to 100% over 30 minutes at 6:30 am
- say: '{when:time At 6:30 am} {do:on.fade fade [lamp the bedside lamp] from [value 1%] to [value 80%] [for over 20 minutes]}'
  reply: At 6:30 am every day, set the Bedside Lamp to 1%, then wait 1 second, then fade the Bedside Lamp to 80% over 20 minutes.
  alias: Fade Bedside Lamp to 80% over 20 minutes at 6:30 am
- say: '{when:time At 8 pm} {do:off.fade fade out [night_light the night light] [for over 15 minutes]}'
  reply: At 8 pm every day, fade the Night Light out over 15 minutes.
  alias: Fade Night Light out over 15 minutes at 8 pm
- say: '{when:detect When there is [motion motion in the hall]} {if:below and [illuminance the hall] is under [value 30 lux]} {do:on turn on [light the hall light] [for for 5 minutes]} {do:down.before@light dimming to [value 10%] [for 20 seconds] before}'
  reply: When the Hall Motion detects motion, if the Hall Illuminance is below 30 lux or the Hall Light is on, set the Hall Light to 100%, then wait 4 minutes 40 seconds, then set the Hall Light to 10%, then wait 20 seconds, then turn off the Hall Light.
  alias: Set Hall Light to 100% when Hall Motion detects motion
- say: '{when:detect>1 [motion Landing motion]} {do:on turns on [light the landing light]}, {do:off@light off} {when:clear@motion>2 after [for 3 minutes] without}, {unless:on.hand@light unless I switched it on myself}'
  reply: When the Landing Motion detects motion, unless the Landing Light was switched on by hand, turn on the Landing Light. When the Landing Motion has been clear for 3 minutes, unless the Landing Light was switched on by hand, turn off the Landing Light.
  alias: Turn on Landing Light when Landing Motion detects motion
- say: '{do:keep Keep [temperature the nursery] between [value 19] and [value 21]}'
  reply: When the Nursery Temperature goes below 19 °C, turn on the Nursery Heater. When the Nursery Temperature gets to 21 °C or more, turn off the Nursery Heater. I went by the room for the Nursery Heater. Take care, as this can start something hot with nobody there.
  alias: Turn on Nursery Heater when Nursery Temperature goes below 19 °C
- say: '{do:keep Keep [humidity the bathroom humidity] under [value 60%] with [extractor the extractor fan]} {if:time from 7 am to 10 pm}'
  reply: When the Bathroom Humidity is above 60% and it is between 7 am and 10 pm, turn on the Extractor Fan. When the Bathroom Humidity gets to 55% or less between 7 am and 10 pm, turn off the Extractor Fan. At 10 pm every day, turn off the Extractor Fan. I left a gap between on and off, so that it doesn't keep switching.
  alias: Turn on Extractor Fan when Bathroom Humidity goes above 60%
- say: '{do:on Turn on [lantern the porch lantern]} {when:time.random at a random time between 6 pm and 7 pm}'
  reply: At 6 pm every day, wait up to 1 hour at random, then turn on the Porch Lantern.
  alias: Turn on Porch Lantern at 6 pm
- say: '{do:simulate Simulate presence with [light the hall light] and [lamp the floor lamp]} {while:on while [mode holiday mode] is on}'
  reply: Every 30 minutes between sunset and 11 pm, if Holiday Mode is on, wait up to 29 minutes at random, then if Holiday Mode is on, toggle one of the Hall Light and the Floor Lamp, chosen by chance. At 11 pm every day, if Holiday Mode is on, turn off the Hall Light and the Floor Lamp. I assumed the evening hours.
  alias: Toggle one of lights, chosen by chance every 30 minutes
- say: '{do:remind Remind [me me] about [text the bins]} {if:time every other Tuesday} {when:time at 7 pm}'
  reply: At 7 pm every 2 weeks on Tuesdays, send Imogen "the bins".
  alias: Send Imogen "the bins" at 7 pm
- say: '{do:start Start [vacuum Dusty]} {if:time on the last Saturday of the month} {when:time at 10 am}'
  reply: At 10 am on the last Saturday of every month, start the Dusty.
  alias: Start Dusty at 10 am
- say: '{do:on Turn on [coffee the coffee machine]} {when:helper.before [for 10 minutes] before [clock the wake up time]}'
  reply: 10 minutes before the time of the Wake Up Time, turn on the Coffee Machine.
  alias: Turn on Coffee Machine 10 minutes before the time of Wake Up Time
- say: '{do:on Run [water_heater the immersion heater]} {while:helper during [clock the hot water schedule]}'
  reply: When the Hot Water Schedule turns on, turn on the Immersion Heater. When the Hot Water Schedule turns off, turn off the Immersion Heater. If Home Assistant restarts and the Hot Water Schedule is off, it will also turn off the Immersion Heater.
  alias: Turn on Immersion Heater when Hot Water Schedule turns on
- say: '{do:close Close [blind the study blind]} {when:is when [azimuth the sun] is in the [option south-west]}'
  reply: When the azimuth of the sun gets to between 202.5° and 247.5°, close the Study Blind.
  alias: Close Study Blind when the azimuth of the sun gets to between 202.5° and 247.5°
- say: '{do:on Turn on [light the festoon lights]} {when:below when [elevation the sun] is [value 4 degrees] below the horizon}'
  reply: When the elevation of the sun goes below -4°, turn on the Festoon Lights.
  alias: Turn on Festoon Lights when the elevation of the sun goes below -4°
- say: '{do:notify Tell [me me]} {when:open if [door the fridge door] opens [times 5 times] [for within 10 minutes]}'
  reply: When the Fridge Door opens 5 times within 10 minutes, notify Imogen.
  alias: Notify Imogen when Fridge Door opens 5 times within 10 minutes
  explained: When the Fridge Door opens 5 times within 10 minutes, send Imogen "That makes 5 times for the Fridge Door.".
- say: '{do:on Turn on [extractor the extractor] [for for 20 minutes]} {when:above if [humidity the bathroom humidity] rises [by 10%] [for in 5 minutes]}'
  reply: When the Bathroom Humidity rises by 10% within 5 minutes, turn on the Extractor Fan, then wait 20 minutes, then turn off the Extractor Fan.
  alias: Turn on Extractor Fan when Bathroom Humidity rises by 10% within 5 minutes
- say: '{do:notify Tell [me me]} {when:change when [mode the house mode] changes}'
  reply: When House Mode changes, notify Imogen.
  alias: Notify Imogen when House Mode changes
- say: '{do:open Run [sprinkler the sprinklers] [for for 10 minutes]} {when:time at 6 am} {unless:rain.ahead unless it will rain [span today]}'
  reply: At 6 am every day, unless rain is forecast today, open the Sprinklers, then wait 10 minutes, then close the Sprinklers. If Home Assistant restarts, it will also close the Sprinklers. Take care, as this can turn water on with nobody there.
  alias: Open Sprinklers at 6 am
- say: '{do:notify Warn [me me]} {when:frost.ahead if frost is due [span tonight]}'
  reply: At 6 pm every day, if the temperature is forecast to be 0 °C or less tonight, notify Imogen. I assumed when to look at the forecast.
  alias: Notify Imogen at 6 pm
  explained: At 6 pm every day, if the temperature is forecast to be 0 °C or less tonight, send Imogen "The temperature is forecast to be 0 °C or less tonight.".
- say: '{do:on Charge [ev_charger the car]} {when:cheapest in the [for three] cheapest hours [span overnight] of [price the Octopus rate]}'
  reply: At the start of the cheapest 3 hours of the Octopus Agile Rate between midnight and 7 am, turn on the Car Charger. At the end of the cheapest 3 hours of the Octopus Agile Rate between midnight and 7 am, turn off the Car Charger.
  alias: Turn on Car Charger at the start of the cheapest hours between midnight and 7 am
- say: '{do:on Start [dishwasher the dishwasher]} {when:cheapest when [price Nord Pool] is cheapest}'
  reply: At the start of the cheapest hour of the Nord Pool Current Price, turn on the Dishwasher Plug. I went by the cheapest hour.
  alias: Turn on Dishwasher Plug at the start of the cheapest hour of Nord Pool Current Price
- say: '{when:time At 7 am} {do:play play [media Radio 4] on [speaker the kitchen speaker] at [value 20%]}'
  reply: At 7 am every day, set the Kitchen Speaker to 20% volume and switch the Kitchen Speaker to "BBC Radio 4".
  alias: Switch Kitchen Speaker to "BBC Radio 4" at 7 am
- say: '{when:time At 9 am} {do:play@speaker play [media my Deep Focus playlist] in [room the study]}'
  reply: At 9 am every day, play "Deep Focus" on the Study Speaker.
  alias: Play "Deep Focus" on Study Speaker at 9 am
- say: '{when:time At 7 pm} {do:play play [media lullabies] on [speaker the nursery speaker]}'
  reply: At 7 pm every day, play "lullabies" on the Nursery Speaker.
  alias: Play "lullabies" on Nursery Speaker at 7 pm
- say: '{when:time At 8 pm} {do:play switch [tv the TV] to [media Netflix]}'
  reply: At 8 pm every day, turn on the Living Room TV and switch the Living Room TV to "Netflix".
  alias: Switch Living Room TV to "Netflix" at 8 pm
- say: '{when:leave When [everyone everyone] leaves} {do:clean have [vacuum Dusty] clean [room the kitchen] and [room the lounge]}'
  reply: When everyone leaves home, have the Dusty clean the Kitchen and Living Room.
  alias: Have Dusty clean the Kitchen and Living Room when everyone leaves home
  explained: When someone leaves home, if nobody is home, have the Dusty clean the Kitchen and Living Room.
- say: '{when:below When [battery the front door lock battery] is under [value 15%]} {do:list add [text AA batteries] to [todo the shopping list]}'
  reply: When the Front Door Lock Battery goes below 15%, add "AA batteries" to the Shopping List.
  alias: Add "AA batteries" to Shopping List when Front Door Lock Battery goes below 15%
- say: '{when:on When [coffee the coffee machine] turns on} {do:up add [by two] to [counter the coffees counter]}'
  reply: When the Coffee Machine turns on, increase the Coffees by 2.
  alias: Increase Coffees by 2 when Coffee Machine turns on
- say: '{when:start When [washer the washer] starts} {do:start start [timer the laundry timer] with [value 50 minutes]}'
  reply: When the Washer changes to running, start the Laundry Timer for 50 minutes.
  alias: Start Laundry Timer for 50 minutes when Washer changes to running
- say: '{when:on When [mode holiday mode] turns on} {do:automation.disable disable [name the cellar light automation] [for for two hours]}'
  reply: When Holiday Mode turns on, disable the automation "Cellar light on motion", then wait 2 hours, then enable the automation "Cellar light on motion". Take care, as this can run steps that I can't check with nobody there.
  alias: Disable the automation "Cellar light on motion" when Holiday Mode turns on
- say: '{do:save Save [room the living room] as [name Movie night]}'
  reply: 'Make a scene called "Movie night": the present state of the Floor Lamp, the Living Room Ceiling, the Living Room Curtains and the Tree Lights.'
- say: '{do:save.script Make a script called [name Bath time]} {do:on that turns on [light the bathroom light]} {do:play and plays [media lullabies] on [speaker the nursery speaker]}'
  reply: 'Make a script called "Bath time": turn on the Bathroom Light and play "lullabies" on the Nursery Speaker.'
- say: '{do:blueprint Use the [name motion light] blueprint for [light the hall light] and [motion the hall sensor], [for 3 minutes]}'
  reply: Use the blueprint "Motion-activated Light", with the Hall Motion as Motion Sensor, the Hall Light as Light and 180 seconds as Wait time. Take care, as this can run steps that I can't check with nobody there.
- say: '{do:blueprint Set up the [name daily run] blueprint for [switch the pond pump]}'
  replies:
  - 9 am
  - 20 minutes
  reply: Use the blueprint "Daily Run", with the Pond Pump as Switch, 9 am as Start time and 20 minutes as Run time. Take care, as this can run steps that I can't check with nobody there.
- say: '{when:time At 11 pm} {do:off turn off [light+ the kitchen lights]}'
  reply: At 11 pm every day, turn off the Kitchen Spots and the Worktop Strip.
  alias: Turn off Kitchen lights at 11 pm
- say: '{when:time At 11 pm} {do:off turn off [light* all the lights] [room on the ground floor]}'
  reply: At 11 pm every day, turn off the Boot Room Light, the Desk Lamp, the Floor Lamp and 4 more and turn off the Tree Lights.
  alias: Turn off Ground Floor lights at 11 pm
  explained: At 11 pm every day, turn off the Hall Light, the Kitchen Spots, the Worktop Strip, the Living Room Ceiling, the Floor Lamp, the Desk Lamp and the Boot Room Light and turn off the Tree Lights.
- say: '{when:time At sunset} {do:on turn on [device* everything labelled Festive]}'
  reply: At sunset every day, turn on the Festoon Lights and turn on the Tree Lights.
  alias: Turn on Festive lights at sunset
- say: '{when:time At midnight} {do:off turn off [light* all the lights]}'
  reply: At midnight every day, turn off the Bathroom Light, the Bedroom Ceiling, the Bedside Lamp and 12 more and turn off the Tree Lights.
  alias: Turn off all lights at midnight
  explained: At midnight every day, turn off the Hall Light, the Kitchen Spots, the Worktop Strip, the Living Room Ceiling, the Floor Lamp, the Desk Lamp, the Boot Room Light, the Landing Light, the Bedside Lamp, the Bedroom Ceiling, the Night Light, the Bathroom Light, the Cellar Light, the Porch Lantern and the Festoon Lights and turn off the Tree Lights.
- say: '{when:arrive When [me I] get home} {do:wait.random wait [for 5 to 15 minutes]} {do:on and turn on [lamp the floor lamp]}'
  reply: When Imogen gets home, wait between 5 minutes and 15 minutes at random, then turn on the Floor Lamp.
  alias: Turn on Floor Lamp when Imogen gets home
- say: '{when:on When [mode guest mode] is on} {do:on turn on [light the hall light]}'
  reply: There is no "guest mode" here yet. Shall I make a toggle of that name?
- say: '{when:detect When [motion the drive motion] fires} {do:snapshot take a snapshot with [camera the front door camera]}'
  reply: When the Drive Motion detects motion, save a picture from the Front Door Camera.
  alias: Save a picture from Front Door Camera when Drive Motion detects motion
