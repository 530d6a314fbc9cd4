game: metallurgent
title: Operation Cold Shut
summary: A campaign of four Sorties for one to five pilots. Damage, ammunition, salvage and experience all carry over.
background: |
  A cold shut is what a founder calls the seam where two streams of metal meet and fail to join. It looks sound until it bears a load.

  The Sarn valley was poured that way. The upper end has the dam, the foundry and the Kessock Combine, which owns both. The lower end has nine villages and a co-operative. In November the Combine turned off the heating main, to help the villages think about their water rights.

  The co-operative owns a few second-hand Anvils, which it bought for pulling stumps. You are the people who know how to drive them. It has started to snow.
teams: [Co-op, Combine]
anvils: [journeyman, needle, sentinel, overseer, drop-hammer]
stores:
  - {core: mandrel}
  - {base: strider}
  - {base: caisson}
  - {generator: slack-tub}
  - {electronics: visor}
  - {fcs: ember}
  - {arm: riveter}
  - {weapon: pulse-laser}
  - {weapon: mortar}
  - {weapon: shotgun}
  - {equipment: radio}
  - {equipment: infrared-module}
  - {chipset: off-map-gun}
stores_each: [{arm: tongs}, {weapon: rifle}, {weapon: rockets}, {equipment: buckler}]
sorties:
  - id: toll
    title: The Toll
    hour: "09:30"
    briefing: |
      “I am Tamsin Roke. I keep the co-operative's accounts, and since nobody else would, I now keep its war as well.

      “There is one road up this valley, and the Combine has put a barrier across it. The man in charge has a light Anvil that he calls the Bailiff, and a few hired guns. Until today he has only had to frighten milk lorries.

      “Clear them off. Try not to make a mess of the Bailiff: we have no money for spares, and he is wearing some.”
    terrain: A paved road runs north between hedges and copses, with a knoll on each side. The toll house stands by the barrier.
    map: toll-road
    climate: {temperature: cold}
    options: {round_limit: 18}
    attrition_each: 8
    retry: true
    unknown: [starting-units]
    leads:
      - title: Ask the milkman
        text: He has been turned back at the barrier every morning for a month, and he is not a man who forgets a face.
        attribute: grace
        knowledge: politics
        target: easy
        reveals: [starting-units]
        on_pass: {text: "He draws you every vehicle on the back of a bill, with remarks."}
        on_fail: He tells you a great deal about the price of feed.
    on_bonus:
      text: Under the floor of the toll house is a month of confiscated goods, some of them useful.
      parts: [{equipment: apu}, {equipment: fuel-tank}]
    on_victory:
      text: “The road is open, and I have entered the salvage under Sundries. Get some sleep. They will have heard the noise.”
    on_defeat:
      then: end
      text: “I will write to the Combine tonight and ask for its terms. Go home, while yours is still warm.”
    sides:
      - bonus: {kind: destroy, hexes: [[10, 5]], reward: The toll house holds what he has confiscated.}
        may_withdraw: true
        field_control: true
      - force:
          name: Toll guard
          platoons:
            - {units: [bailiff], pilot: Sergeant Mull}
            - {name: Hired gun, units: [truck]}
            - {name: Armour, units: [tank, truck], from_pilots: 2}
            - {name: Walkers, units: [gp, gp], from_pilots: 3}
            - {name: Second armour, units: [tank, tank], from_pilots: 4}
            - {name: Heavy, units: [sp], from_pilots: 5}

  - id: pumps
    title: Head of Water
    hour: "15:50"
    briefing: |
      “The heating main starts at the Sarn pumping station. I have two fitters who say that they can reopen the valves by hand, if nobody shoots them for a quarter of an hour. Stand in the yard and see that nobody does.

      “The Combine keeps a guard there, and a telephone. Someone will answer it, but I cannot tell you who or when.

      “One more thing. The fuel convoy leaves the moment that you are done, and you go with it. There will be no time for repairs, so whatever you spend today you will be without tonight.”
    terrain: A paved yard between two sheds, with drifts and scrap around it and frozen ponds on both flanks.
    map: pump-house
    climate: {temperature: cold, winds: mild, wind_toward: 4, precipitation: mild}
    options: {round_limit: 9}
    attrition_each: 8
    unknown: [reserve-platoons, reserve-units]
    after_action: {actions: 0}
    leads:
      - title: Tap the telephone line
        text: It runs along the road on poles, and nobody has thought to guard it.
        attribute: finesse
        proficiency: electrical
        reveals: [reserve-platoons, reserve-units]
        on_pass: {text: "A duty officer reads out the whole relief roster, twice, slowly."}
        on_fail: You hear forty minutes of somebody's mother.
    on_hidden:
      text: The walker's logbook is in plain language. It lists the shifts, the gates and the temper of the Combine's Ace.
      parts: [{weapon: guided-missiles}]
    on_victory:
      text: “I am told that the radiators in the school are knocking. It is the best sound that I have ever heard. Now move.”
      xp: 1
    on_defeat:
      then: next
      text: “So the main stays shut, and that convoy is all the heat that we shall get. Do not lose it.”
    sides:
      - objective: {kind: hold, rounds: 4, hexes: [[8, 7], [9, 7], [10, 7], [8, 8], [9, 8], [10, 8]]}
        hidden: {kind: destroy, revealed_in: 3, reward: The relief's commander is in that walker.}
        may_withdraw: true
        field_control: true
      - objective: {kind: survive, rounds: 9}
        field_control: true
        force:
          name: Station guard
          platoons:
            - {name: Guard, units: [carrier, infantry, infantry]}
            - {name: Armour, units: [tank, tank, gp], from_pilots: 2}
            - {name: Relief, units: [sp], arrives: 3, key: true, classified: true}
            - {name: Walkers, units: [gp, gp], from_pilots: 3}
            - {name: Air, units: [helicopter], from_pilots: 4, arrives: 4}
            - {name: Second armour, units: [tank, tank], from_pilots: 5}

  - id: haul
    title: The Long Haul
    hour: "23:15"
    briefing: |
      “Three tankers, forty tons of stove oil, and one road through Marrow Wood. The drivers are volunteers. One of them is my brother, and I would ask you not to treat him differently from the others.

      “The Combine has pickets in the trees and cannot see any better than you can. Get two tankers out by the north road and the upper villages will last until the thaw.

      “If it goes badly you may turn back. I would rather have the Anvils than the gesture.”
    terrain: A winding paved road through thick woods, with mud in the hollows. The exit is at its north end.
    map: forest-road
    climate: {time: night, temperature: cold}
    options: {round_limit: 10}
    unknown: [attrition-limit]
    after_action: {actions: 3}
    leads:
      - title: Find the foresters' cache
        text: They left their winter stores somewhere off the second bend, and marked the place on a map that is mostly tea stain.
        attribute: investigation
        proficiency: navigational
        on_pass: {text: "It is under the third woodpile, with a note that says to help yourselves.", parts: [{equipment: radiator}, {weapon: rockets}]}
        on_fail: You find eleven woodpiles.
    on_victory:
      text: “My brother says that he was never frightened, and has had to change his trousers. The upper villages have sent every mechanic they own.”
      actions: 1
      parts: [{generator: blast-main}, {arm: grapple}]
    on_defeat:
      then: next
      text: “Then there is no waiting for spring. We finish it at the works, with what we have.”
    sides:
      - force: {name: Convoy, platoons: [{name: Tankers, units: [hauler, hauler, hauler], key: true}]}
        objective: {kind: exit, count: 2, hexes: [[7, 0], [8, 0], [9, 0]]}
        may_withdraw: true
      - objective: {kind: destroy, count: 2}
        attrition_limit: 12
        zones: {green: [[[0, 1], [15, 6]]]}
        force:
          name: Pickets
          platoons:
            - {name: Pickets, units: [infantry, infantry, truck]}
            - {name: Walkers, units: [gp]}
            - {name: Patrol, units: [carrier, gp, tank, tank], from_pilots: 2}
            - {name: Armour, units: [tank, tank], from_pilots: 3}
            - {name: Second walkers, units: [gp, gp], from_pilots: 4}
            - {name: Heavy, units: [sp], from_pilots: 5}

  - id: works
    title: Cold Shut
    hour: "06:40"
    briefing: |
      “The Combine's directors have left for the coast. What keeps its men at their posts is Captain Ysolde Varga, who has never lost a fight and is paid to go on not losing them. She is in the works yard with an Anvil called the Assayer.

      “I have seen her invoices. She is very good, and she shoots best from a long way off, so do not stand about admiring her. Two of the works' own walkers have come out on strike, and will go in with you.

      “Put her on the ground, with any officer who stands by her, and the rest will go home. Then I can return to my accounts, which are in a shocking state.”
    terrain: A foundry yard of sheds, walls and scrap around a paved square. Slag runs from the furnaces on both flanks.
    map: kessock-works
    climate: {time: twilight, temperature: cold, particulate: mild}
    options: {round_limit: 12}
    attrition_each: 8
    retry: true
    leads:
      - title: Talk to the night shift
        text: They come from the same nine villages as you do, and their mothers are cold too.
        attribute: intuition
        proficiency: cultural
        target: hard
        on_pass: {text: "A stores van takes a wrong turning, and is left with its doors open.", parts: [{weapon: cannon}, {equipment: pavise}], actions: 1}
        on_fail: They listen, and nod, and go in to work.
    on_bonus: {text: "With the east furnace cold, the Combine has nothing left to bargain with.", xp: 1}
    on_victory:
      text: |
        “Captain Varga has sent in her bill, and the Combine has sent a man with a pen. We get the water, the main and a seat on the board.

        “A cold shut can be mended, you know. You cut out the bad metal and pour again, hotter. Thank you, all of you. Please return the Anvils by Monday, as there are stumps to pull.”
    on_defeat:
      then: end
      text: “We have made it cost them, and that will count for something when we sign. It is not what I promised you. I am sorry.”
    sides:
      - force: {name: Strikers, platoons: [{name: Strikers, units: [gp, gp]}]}
        objective: {kind: destroy}
        attrition_limit: 6
        bonus: {kind: destroy, hexes: [[16, 11]], reward: The east furnace is the Combine's last asset.}
        field_control: true
      - field_control: true
        force:
          name: Works guard
          platoons:
            - name: Assayer
              units: [{like: journeyman, name: Assayer, task: Sniper, fcs: ember}]
              pilot: Captain Varga
              skills: [practised-perfection, critical-assessment]
              key: true
            - {name: Guard, units: [tank, tank, tank, gp], from_pilots: 2}
            - {name: Second, units: [sp], classified: true, key: true, from_pilots: 2, arrives: 2}
            - {name: Armour, units: [tank, tank, gp], from_pilots: 3}
            - {name: Third, units: [sp], classified: true, key: true, from_pilots: 4}
            - {name: Walkers, units: [gp, gp], from_pilots: 4}
            - {name: Lieutenant, units: [bailiff], key: true, from_pilots: 5}
