import type { Workshop } from "../../hangar/workshop";

export default {
  groups: {
    units: {
      Class: "type role art vp frame performance size tags",
      "Movement and attack": "move sensors shooting melee boost power havoc",
      Defence: "hp evade melee_defence evade_sensors armor shield melee_shield barrier",
    },
    weapons: {
      Attack: "category melee dice hits range damage area tags",
      "Saves and effects": "pen effect finisher upgrade_pen",
      "Limits and support": "uses cost counter melee_defence support_attack support_defence",
    },
  },
} satisfies Workshop;
