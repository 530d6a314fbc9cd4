game: mechasquad
title: "Stage 3: Reactor quarter"
summary: "The final exam: the reactor is in the way, and only a big figure finishes the job."
stage: stage-3
