game: mechasquad
title: "Stage 2: Old town"
summary: "Narrow streets, and a monster that flattens whole blocks when it panics."
stage: stage-2
