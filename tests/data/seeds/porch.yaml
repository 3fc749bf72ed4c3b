map:
  dimensions: [4, 2]
  obstacles:
    - [0, 1]
    - !!python/tuple [1, 1]
agents:
  - {name: first, start: [0, 0], goal: [3, 0]}
  - name: second
    start: [3, 0]
    goal: [2, 1]
