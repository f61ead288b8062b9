How far can an Escape Pod go?:
  is: open
  text: The glossary gives no range for Escape Pod.
  cites: [Escape Pod]
  cues:
    - about: [Escape Pod]
      asks: adjacent|distant|apart|limit
      allow: must|escape|deploy|destroy
