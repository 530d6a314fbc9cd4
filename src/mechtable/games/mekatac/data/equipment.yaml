armor:
  name: Armor
  system: armor
  spaces: {small: 1, medium: 1, large: 1}
  hits: 10
  origin: published
  source: &hex-game Lloyd Krassner's hex-based Meka Tac (Warpspawn Games)
melee-weapon:
  name: Melee weapon
  system: melee-weapon
  spaces: {small: 1, medium: 1, large: 1}
  origin: published
  source: *hex-game
targeter:
  name: Targeter
  system: targeter
  spaces: {small: 1, medium: 1, large: 1}
  origin: published
  source: *hex-game
four-legs:
  name: Four legs
  system: four-legs
  spaces: {small: 1, medium: 1, large: 1}
  hex_move: 2
  origin: published
  source: *hex-game
jump-jets:
  name: Jump jets
  system: jump-jets
  spaces: {small: 1, medium: 2}
  hex_move: 4
  origin: published
  source: *hex-game
wings:
  name: Wings
  system: wings
  spaces: {small: 1, medium: 2}
  hex_move: 8
  frame_percent: 80
  origin: published
  source: *hex-game
