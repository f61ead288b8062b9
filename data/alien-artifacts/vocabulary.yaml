# How Alien Artifacts players talk. The format is in docs/search.md.

nicknames:
  Breakthrough Resources: bt resources, breakthrough cards
  Goeppert-Mayer's Xeno AI Reconstruction: xeno ai, goeppert mayer, goeppert
  Breeding Core Prototype: breeding core
  Fractal Auto Rebuilder: auto rebuilder, rebuilder
  Set Up Changes: setup

synonyms:
  credits: money, cash, coins
  Empire: tableau, play area
  Victory Point: point
  Assembly limit: card limit, spending limit, resource limit
  Under Construction: unbuilt, unfinished
  settle: colonize, colonise
  produce: mine, generate, yield
  offensive: attack, raid
  develop: research, finish
  tuck: slide under, put under, store
