version: 1
title: Chinese and emoji
turns:
  - user: 请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。
    expect:
      - contains: [你好, 世界, 🌏]
