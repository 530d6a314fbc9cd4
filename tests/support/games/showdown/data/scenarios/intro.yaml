game: showdown
title: One on one
teams: {Blue: [Blue], Red: [Red]}
