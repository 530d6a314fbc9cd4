# Punches, kicks and melee weapons are the sheet's, and the bases are house-made.
size-2:
  {size: 2, size_class: small, hits: 20, hex_move: 8, initiative: 3, base: 1,
   punch: 1d4, kick: 1d6, melee_weapon: 1d8,
   origin: published, source: &hex-game Lloyd Krassner's hex-based Meka Tac (Warpspawn Games)}
size-3:
  {size: 3, size_class: small, hits: 30, hex_move: 7, initiative: 2, base: 1,
   punch: 1d4, kick: 1d6, melee_weapon: 1d8,
   origin: published, source: *hex-game}
size-4:
  {size: 4, size_class: small, hits: 40, hex_move: 7, initiative: 1, base: 1,
   punch: 1d4, kick: 1d6, melee_weapon: 1d8,
   origin: published, source: *hex-game}
size-5:
  {size: 5, size_class: medium, hits: 50, hex_move: 6, initiative: 1, base: 1.5,
   punch: 1d6, kick: 1d8, melee_weapon: 2d6,
   origin: published, source: *hex-game}
size-6:
  {size: 6, size_class: medium, hits: 60, hex_move: 6, initiative: 0, base: 1.5,
   punch: 1d6, kick: 1d8, melee_weapon: 2d6,
   origin: published, source: *hex-game}
size-7:
  {size: 7, size_class: medium, hits: 70, hex_move: 5, initiative: 0, base: 1.5,
   punch: 1d6, kick: 1d8, melee_weapon: 2d6,
   origin: published, source: *hex-game}
size-8:
  {size: 8, size_class: medium, hits: 80, hex_move: 5, initiative: -1, base: 1.5,
   punch: 1d6, kick: 1d8, melee_weapon: 2d6,
   origin: published, source: *hex-game}
size-9:
  {size: 9, size_class: large, hits: 90, hex_move: 4, initiative: -1, base: 2,
   punch: 1d8, kick: 1d10, melee_weapon: 2d8,
   origin: published, source: *hex-game}
size-10:
  {size: 10, size_class: large, hits: 100, hex_move: 4, initiative: -2, base: 2,
   punch: 1d8, kick: 1d10, melee_weapon: 2d8,
   origin: published, source: *hex-game}
size-11:
  {size: 11, size_class: large, hits: 110, hex_move: 3, initiative: -3, base: 2,
   punch: 1d8, kick: 1d10, melee_weapon: 2d8,
   origin: published, source: *hex-game}
size-12:
  {size: 12, size_class: large, hits: 120, hex_move: 3, initiative: -4, base: 2,
   punch: 1d8, kick: 1d10, melee_weapon: 2d8,
   origin: published, source: *hex-game}
