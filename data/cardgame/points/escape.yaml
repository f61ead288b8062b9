How far can an Escape Pod go?:
  is: open
  text: The glossary gives no range for Escape Pod.
  cites: [Escape Pod]
  cues:
    - given: [Escape Pod]
      asks: adjacent|distant|apart|limit
      also: must|escape|deploy|destroy
