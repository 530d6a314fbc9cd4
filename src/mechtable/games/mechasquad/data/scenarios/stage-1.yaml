game: mechasquad
title: "Stage 1: Harbour district"
summary: "A monster comes ashore. It grows angry before it weakens."
stage: stage-1
