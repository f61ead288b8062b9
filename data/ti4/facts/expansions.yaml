# Only those that add a card or faction that bears on technology. An id is stored with a server's settings: keep it.
- {id: prophecy-of-kings, name: Prophecy of Kings, nicknames: [PoK]}
- {id: codex-3, name: Codex III, nicknames: [Codex 3, Vigil]}
- {id: codex-4, name: Codex IV, nicknames: [Codex 4, Liberation]}
- {id: thunders-edge, name: Thunder's Edge, nicknames: [TE], includes: [codex-3, codex-4]}
