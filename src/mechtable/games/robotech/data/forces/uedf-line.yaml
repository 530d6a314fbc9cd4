name: UEDF line company
summary: Four Valkyries and four Tomahawks. 160 points.
faction: uedf
squadrons:
  - card: valkyrie-squadron
  - card: armored-destroid-squadron
