game: mekatac
title: Rooftop war
summary: Flyers and jumpers fight among towers, where one knockback is a long way down.
map: downtown
sides:
  - {name: Blue, force: sky-lance}
  - {name: Red, force: fire-brigade}
