name: UEDF line company
summary: Four Valkyries and four Tomahawks. 160 points.
faction: UEDF
squadrons:
  - card: valkyrie-squadron
  - card: armored-destroid-squadron
