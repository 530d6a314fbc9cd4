game: metallurgent
title: Paid Escort
type: single-sortie
summary: A Single Sortie for hired pilots, whose records you can load beforehand and save afterwards. Keep a survey team alive for seven Rounds.
background: >-
  Between wars, an Anvil still has to eat. You take the jobs that come over the wire, mend what you can afford to,
  and carry whatever is left to the next one.
teams: [Free Company, Syndicate]
anvils: [journeyman, sentinel, overseer, needle, bulwark]
starting_xp: 3
stores: [{weapon: shotgun}, {weapon: pulse-laser}, {equipment: radio}, {equipment: buckler}, {arm: tongs}]
sorties:
  - title: The Core Sample
    hour: "06:10"
    briefing: |
      “The Geological Survey pays by the day, and it pays on time, so be polite. Their two lorries need seven Rounds to bring up a core sample from the old proving ground. Somebody else thinks that the ore is theirs.

      “We are paid if one lorry comes home, and we get a bonus for both. Anything that you knock out is yours to keep.”
    terrain: Open grass, with a farmhouse in the middle, copses to the west and a low hill to the east.
    map: proving-ground
    climate: {time: twilight, precipitation: mild}
    options: {round_limit: 7}
    attrition_each: 8
    on_victory: {text: "“The sample is mostly gravel. They seem delighted.”", parts: [{equipment: apu}]}
    on_defeat: {then: end, text: "“No lorries, no fee. Read the contract.”"}
    on_bonus: {xp: 1}
    sides:
      - force: {name: Survey, platoons: [{name: Surveyors, units: [hauler, hauler], key: true}]}
        objective: {kind: protect, rounds: 7, count: 1}
        bonus: {kind: protect, rounds: 7, reward: Both lorries are still running.}
        field_control: true
      - objective: {kind: destroy}
        force:
          name: Claim jumpers
          platoons:
            - {name: Riders, units: [gp, gp, truck]}
            - {name: Armour, units: [tank, tank, tank, helicopter], from_pilots: 2}
            - {name: Latecomers, units: [carrier, carrier, tank], arrives: 2}
            - {name: Walkers, units: [gp, gp], from_pilots: 3}
            - {name: Heavy, units: [sp], from_pilots: 4}
            - {name: Boss, units: [bailiff], from_pilots: 5}
