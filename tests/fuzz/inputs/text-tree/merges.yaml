a: &a {x: 1, y: "\u3042"}
b:
  <<: [*a]
  z: |
    text
---
- *a
