game: mekatac
title: Even match
summary: The same three mechs a side, on the standard table.
map: open-country
sides:
  - {name: Blue, force: vanguard}
  - {name: Red, force: vanguard}
