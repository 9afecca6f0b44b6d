format: 1
title: T
hero: {start: a}
rooms: {a: {}}
