game: showdown
title: Two on two
teams: {North: [Blue, Green], South: [Red, Gold]}
