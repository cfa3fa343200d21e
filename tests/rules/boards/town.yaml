# The least that shows the hometown rents, with figures that stay put when the shipped town is tuned.
name: Test town
extends: hometown
groups:
  a: {name: A, colour: "#9a6542"}
  b: {name: B, colour: "#86d0ee"}
  c: {name: C, colour: "#f183b4"}
  d: {name: D, colour: "#f7953b"}
  e: {name: E, colour: "#df4a41"}
  f: {name: F, colour: "#f9d248"}
  g: {name: G, colour: "#43a65e"}
  h: {name: H, colour: "#3560b8"}
board:
  - {kind: start, name: Start}
  - {name: Place 1, group: a, price: 1000, rents: [100, 200, 300, 400]}
  - {name: Place 2, group: a, price: 1000, rents: [100, 200, 300, 400]}
  - {name: Place 3, group: a, price: 1000, rents: [100, 200, 300, 400]}
  - {kind: card, deck: good}
  - {name: Place 5, group: b, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 6, group: b, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 7, group: b, price: 2200, rents: [100, 200, 300, 400]}
  - {kind: stuck, name: Lose a Turn}
  - {name: Place 9, group: c, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 10, group: c, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 11, group: c, price: 2200, rents: [100, 200, 300, 400]}
  - {kind: card, deck: good}
  - {name: Place 13, group: d, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 14, group: d, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 15, group: d, price: 2200, rents: [100, 200, 300, 400]}
  - {kind: rest, name: Free Space}
  - {name: Place 17, group: e, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 18, group: e, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 19, group: e, price: 2200, rents: [100, 200, 300, 400]}
  - {kind: card, deck: bad}
  - {name: Place 21, group: f, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 22, group: f, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 23, group: f, price: 2200, rents: [100, 200, 300, 400]}
  - {kind: card, deck: good}
  - {name: Place 25, group: g, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 26, group: g, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 27, group: g, price: 2200, rents: [100, 200, 300, 400]}
  - {kind: card, deck: bad}
  - {name: Place 29, group: h, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 30, group: h, price: 2200, rents: [100, 200, 300, 400]}
  - {name: Place 31, group: h, price: 2200, rents: [100, 200, 300, 400]}
