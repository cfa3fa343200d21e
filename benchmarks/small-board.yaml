# A board of 24 spaces that no player was tuned on. Its rents are derived from the prices.
name: Small board
extends: classic
board:
  - {kind: start, name: Start}
  - {name: A1, group: brown, price: 60}
  - {name: A2, group: brown, price: 80}
  - {kind: card, deck: chest}
  - {kind: transport, name: T1, price: 200}
  - {name: B1, group: light-blue, price: 120}
  - {kind: jail, name: Jail}
  - {name: B2, group: light-blue, price: 120}
  - {name: B3, group: light-blue, price: 140}
  - {kind: card, deck: chance}
  - {name: C1, group: orange, price: 180}
  - {name: C2, group: orange, price: 200}
  - {kind: rest, name: Rest}
  - {name: D1, group: red, price: 220}
  - {name: D2, group: red, price: 220}
  - {name: D3, group: red, price: 240}
  - {kind: transport, name: T2, price: 200}
  - {kind: utility, name: U1, price: 150}
  - {kind: go-to-jail, name: Go to Jail}
  - {name: E1, group: green, price: 300}
  - {name: E2, group: green, price: 320}
  - {kind: tax, name: Tax, amount: 100}
  - {name: F1, group: dark-blue, price: 350}
  - {name: F2, group: dark-blue, price: 400}
