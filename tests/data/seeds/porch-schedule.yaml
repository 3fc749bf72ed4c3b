statistics:
  cost: 6
schedule:
  agent0:
    - {x: 0, y: 0, t: 0}
    - {x: 1, y: 0, t: 1}
    - {x: 2, y: 0, t: 3}
    - {x: 3, y: 0, t: 4}
  agent1:
    - x: 3
      y: 0
      t: 0
    - x: 3
      y: 1
      t: 1
    - x: 2
      y: 1
      t: 2
