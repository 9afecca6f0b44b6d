# Settings of format 1, which every later release has to read.
format: 1
palette: colorblind
mouse: false
keys:
  Up: go north
  Left: west
  Down: go south
  Right: go east
  w: cursor north
  a: cursor west
  s: cursor south
  d: cursor east
  Space: score
  Ctrl-R: redo
  ";": command line
  q: none
