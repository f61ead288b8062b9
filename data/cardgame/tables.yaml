# Each table's rows are the values of one fact in the form, and each row has its ruling: yes, no or open.
kept through a flip:
  activation: { is: "yes", cites: [Twist], text: "A flip leaves activation alone: an activated card stays activated." }
  position: { is: "yes", cites: [Twist], text: A flipped card stays where it was on the Map. }
  special counters: { is: "yes", cites: ["18.38", Twist], text: Special counters stay on a card that flips. }
  SP: { is: "yes", cites: ["18.38"], text: "SP belongs to the player, so no flip touches it." }
  CP: { is: "no", cites: ["18.38", Twist], text: "CP does not carry over: it resets to the new face's starting CP." }
  Liberation counters: { is: "no", cites: [Twist], text: A flip clears all Liberation counters. }
  attached Devices: { is: "no", cites: ["18.28"], text: "When its host flips, a Device detaches and stays in play." }
  a partnership: { is: "no", cites: [Partner], text: A partnership ends when either card flips. }
  Civilian status on a face without it:
    { is: "no", cites: ["18.34"], text: "A face that is not labelled Civilian is no Civilian, and has no War Crime from it." }
  the old face's values: { is: "no", cites: [Twist], text: Every printed value and ability comes from the new face. }
  damage taken: { is: open, cites: [Twist, "18.38"], text: The glossary does not say what a flip does to damage already taken. }

ends a partnership:
  the target flips: { is: "yes", cites: [Partner], text: A partnership ends when its target flips. }
  the target leaves play: { is: "yes", cites: [Partner], text: A partnership ends when its target leaves play. }
  the target is readied: { is: "no", cites: [Partner], text: Readying the target is not among the things that end a partnership. }
  the initiator flips: { is: "yes", cites: [Partner], text: A partnership ends when its initiator flips. }
  the initiator leaves play: { is: "yes", cites: [Partner], text: A partnership ends when its initiator leaves play. }
  the initiator is readied:
    { is: "yes", cites: [Partner], text: "A partnership ends when its initiator is readied, by choice or by any effect." }
  the initiator loses Partner: { is: "yes", cites: [Partner], text: A partnership ends when its initiator loses the keyword. }
  the partnership ends some other way:
    { is: "yes", cites: [Partner], text: The partnership is over. }
  the initiator stays activated:
    { is: "no", cites: [Partner], text: Leaving the initiator activated through the Ready Phase keeps the partnership going. }

allowed while Mobilizing:
  attack: { is: "no", cites: [Mobilizing], text: A Mobilizing card cannot attack. }
  be a liberator: { is: "no", cites: [Mobilizing], text: A Mobilizing card cannot be declared a liberator. }
  move: { is: "yes", cites: [Mobilizing], text: "Mobilizing does not stop a card from moving, acting, voting or using abilities." }
  perform actions: { is: "yes", cites: [Mobilizing], text: Mobilizing does not stop a card from performing actions. }
  commit Votes: { is: "yes", cites: [Mobilizing], text: Mobilizing does not stop a card from committing Votes. }
  use abilities: { is: "yes", cites: [Mobilizing], text: Mobilizing does not stop a card from using its abilities. }
  defend or intercept:
    { is: open, cites: [Mobilizing], text: The glossary does not say whether a Mobilizing card can defend or intercept. }

counts toward the eight:
  Fallen: { is: "yes", cites: ["18.24"], text: A face labelled Fallen counts toward the eight. }
  Fallen with a new allegiance:
    { is: "yes", cites: ["18.39", "18.24"], text: "A defector's Fallen face counts toward the eight, whatever its crest." }
  Contested: { is: "yes", cites: ["18.24"], text: A face labelled Contested counts toward the eight. }
  Prime: { is: "no", cites: ["18.24"], text: "A Prime face does not count toward the eight: only Fallen and Contested do." }
  Completed: { is: "no", cites: ["18.24"], text: "A Completed face does not count toward the eight: only Fallen and Contested do." }
  none of these: { is: "no", cites: ["18.24"], text: A back face labelled neither Fallen nor Contested does not count toward the eight. }

Narrative:
  Character: { is: "yes", cites: [Narrative], text: Characters are Narrative permanents. }
  Planetary Location: { is: "yes", cites: [Narrative], text: Planetary Locations are Narrative permanents. }
  Homeworld: { is: "yes", cites: [Narrative], text: Homeworlds are Narrative permanents. }
  Storyline: { is: "yes", cites: [Narrative], text: Storylines are Narrative permanents. }
  Surface Location: { is: "no", cites: [Narrative], text: Surface Locations are non-Narrative. }
  Spacecraft: { is: "no", cites: [Narrative], text: Spacecraft are non-Narrative. }
  Fighter: { is: "no", cites: [Narrative], text: "A Fighter is a Spacecraft, and Spacecraft are non-Narrative." }
  Ground Unit: { is: "no", cites: [Narrative], text: Ground Units are non-Narrative. }
  Device: { is: "no", cites: [Narrative], text: Devices are non-Narrative. }

Unit:
  Character: { is: "yes", cites: [Unit], text: '"Unit" covers Characters as well as Ground Units.' }
  Ground Unit: { is: "yes", cites: [Unit], text: '"Unit" covers Ground Units and Characters.' }
  Fighter: { is: "no", cites: [Unit, Non-Capital Spacecraft], text: "A Fighter is never a Unit, even while it fights as a Ground Unit." }
  any other: { is: "no", cites: [Unit], text: Only Characters and Ground Units are Units. }

on the Map:
  in play: { is: "yes", cites: ["18.25"], text: "Every permanent in play is on the Map, Storylines and Devices included." }
  hand: { is: "no", cites: ["18.25"], text: A card in hand is not on the Map. }
  deck: { is: "no", cites: ["18.25"], text: A card in a deck is not on the Map. }
  Depleted Pile: { is: "no", cites: ["18.25"], text: A card in the Depleted Pile is not on the Map. }
  Burned Pile: { is: "no", cites: ["18.25"], text: A card in the Burned Pile is not on the Map. }

stays in play once resolved:
  Binding: { is: "yes", cites: [Binding], text: "A Binding Maneuver becomes a permanent, and stays in play until it is removed." }
  Last Strike: { is: "no", cites: [Last Strike], text: A Last Strike Maneuver resolves at once and goes to the Depleted Pile. }
  the back face of a permanent:
    { is: "no", cites: [Maneuver Back Faces], text: A Maneuver on a back face resolves once and then leaves the Map. }
  ordinary: { is: "no", cites: [Binding], text: "Without Binding, a resolved Maneuver goes to the Depleted Pile." }
