withSpecialty:
  - {name: Andeara, specialties: [blue], expansion: thunders-edge}
  - {name: Ang, specialties: [red], expansion: prophecy-of-kings}
  - {name: Archon Vail, specialties: [blue], expansion: prophecy-of-kings}
  - {name: Cealdri, specialties: [yellow], expansion: prophecy-of-kings}
  - {name: Faunus, specialties: [green], expansion: thunders-edge}
  - {name: Gral, specialties: [blue]}
  - {name: Industrex, specialties: [red], expansion: thunders-edge}
  - {name: Lazar, specialties: [yellow]}
  - {name: Meer, specialties: [red]}
  - {name: Mehar Xull, specialties: [red]}
  - {name: New Albion, specialties: [green]}
  - {name: New Terra, specialties: [green], expansion: thunders-edge}
  - {name: Olergodt, specialties: [red, yellow], expansion: thunders-edge}
  - {name: Rigel III, specialties: [green], expansion: prophecy-of-kings}
  - {name: Sem-Lore, specialties: [yellow], expansion: prophecy-of-kings}
  - {name: Tar'Mann, specialties: [green]}
  - {name: Tempesta, specialties: [blue], expansion: thunders-edge}
  - {name: Thibah, specialties: [blue]}
  - {name: Tiamat, specialties: [yellow, yellow], expansion: thunders-edge}
  - {name: Tinnes, specialties: [green], expansion: thunders-edge}
  - {name: Vega Minor, specialties: [blue], expansion: prophecy-of-kings}
  - {name: Velnor, specialties: [red], expansion: prophecy-of-kings}
  - {name: Vorhal, specialties: [green], expansion: prophecy-of-kings}
  - {name: Wellon, specialties: [yellow]}
# With stations, oceans and The Triad, which are held like planets.
withoutSpecialty:
  [
    Abaddon, Abyz, Accoen, Acheron, Ahk Creuxx, Alio Prima, Arc Prime, Archon Ren, Archon Tau, Arcturus, Arinam,
    Arnor, Arretze, Ashtroth, Atlas, Avar, Avernus, Ba'kal, Bellatrix, Bereg, Capha, Centauri, Cocytus, Cormund,
    Corneeq, Cresius, Creuss, Cronos, Cronos Hollow, Custodia Vigilia, Dal Bootha, Darien, Druaa, El'nath, Elysium,
    Emelpar, Everra, Fria, Garbozia, Hercalor, Hercant, Hope's End, Horizon, Ikatena, Ixth, Jeol Ir, Jol, Jord,
    Kamdorn, Kostboth, Kraag, Lazul Rex, Lemox, Lesab, Lethe, Lirta IV, Lisis, Lisis II, Lodor, Loki, Lor,
    Luthien VI, Maaluuk, Mallice, Mecatol Rex, Mellon, Mez Lo Orz Fei Zsha, Mirage, Moll Primus, Mordai II, Muaat,
    Naazir, Nar, Nestphar, Ordinian, Perimeter, Phlegethon, Primor, Quann, Qucen'n, Quinarra, Ragh, Rarron,
    Rep Lo Orz Qet, Resculon, Retillion, Rigel I, Rigel II, Rokha, Sakulag, Saudor, Shalloq, Siig, Starpoint, Styx,
    Tallin, Tallin Hollow, Tarana, Tequ'ran, The Dark, Thunder's Edge, Torkan, Tren'lak, Valk, Vefut II, Vega Major,
    Vira-Pics III, Winnu, Wren Terra, Xanhact, Xxehan, Ylir, Zohbat, "[0.0.0]", Brine Pool, Coral Reef, Deep Abyss,
    Ice Shelf, Lost Fleet, Oluz Station, Revelation, The Triad, The Watchtower, Tsion Station,
  ]
# Each gives its specialty only to a planet that has none.
facilities:
  - {name: Biotic Research Facility, specialty: green, expansion: prophecy-of-kings}
  - {name: Cybernetic Research Facility, specialty: yellow, expansion: prophecy-of-kings}
  - {name: Propulsion Research Facility, specialty: blue, expansion: prophecy-of-kings}
  - {name: Warfare Research Facility, specialty: red, expansion: prophecy-of-kings}
