terms:
  boat: { skiff: [dinghy], ketch: [], trawler: [] }
  wind: { calm: [], breeze: [], storm: [gale] }
  state: { night: [dark], lit: [burning] }
context:
  talk:
    sail: [go out, leave harbour]
    light: []
    lamp: [lantern]
    oil: []
    cost: [pay]
    dawn: [morning]
    stay: [last]
  wh:
    how much: [how many]
