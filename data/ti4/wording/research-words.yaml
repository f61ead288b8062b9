# The small words around the terms of research.yaml, by the job that they do in a question. Each list is parted by
# spaces. A word is written as the reader sees it: in lower case, with contractions opened up and numbers as digits.

# Marks, pronouns and other closed classes
sentenceEnd: ". ? !"
article: a an
possessive: my our your their his her its
thirdPerson: he she they him them their his theirs
# What can stand between a verb or preposition and the thing that it governs.
determiner: >-
  a an the my our your their his her its own that this these those any some all of just only also already still even now
  both single new such
copula: is are was were been being got gets stays remains
auxiliary: is are does do can could would will may was were
permitting: can could may
approving: ok okay fine legit good
whole: both all every

# Who is who
# A player after one of these is only spoken of: "against Sol".
aboutPlayer: from against vs versus to by of on off than like fighting attacking facing beside at
# A faction after one of these is surely not the speaker's.
otherParty: from against vs versus by off than fighting attacking facing beside at
# "Me" after one of these receives, and does not act.
givingTo: to from on for give gives gave let lets offer offers
playingAs: am are as is being play playing plays played became become drew drafted dealt piloting
turningInto: flipped switched turned changed
# A word that is not known is a player's name before one of these.
doneByPlayer: has owns wants says thinks claims researched popped pops played
# What follows a faction that is only a label for the speaker: "Saar. Got Sarween", "Naalu with Dacxive".
afterLabel: >-
  . , : ; ? ( ) - with without and can could may am do question having holding owning using following on at in i my no game

# What is asked for
wanting: want wants wanna wanted like need needs eyeing targeting aiming going considering about
# In a form, what follows one of these and a colon is what is asked for.
goalField: target goal want wanted research researching
# Between a verb and what it asks for: "get me straight to War Sun".
beforeTarget: me us them myself to into up for straight directly
# Between a card that gains and what it gains: "does Maw of Worlds give me War Sun?".
beforeGain: on for give gives me them the work their grant
# Between two researches in a row, besides terms and numbers.
betweenResearches: >-
  and then , also the followed by first immediately plus with as my for it after that use to pay spend paying resource
  resources
ordering: then followed first after
# "Use Gral for Gravity Drive".
purpose: for on of toward towards into
using: use used work skip play
# The technology after one of these is not what is asked about, in a general question.
beforeObject: for on of toward towards to researching research getting get
# A question that opens with one of these asks what happened or will, and not what is allowed.
reporting: did does do will would has have
# What can stand in a question that has no verb, besides names.
verbless: >-
  so then and also is would be ok okay fine good now yet legit next first on in at as for the a an my their this turn
  round with via through off using by from here still already just only straight away right possible legal plus
  yeah work works that time owned please pls plz
# Before a technology, these stand in for "research": "can I do Cruiser II?".
looseVerb: do tech
# In such a question, a technology after one of these is held.
listing: with without using off via through plus exhausting after on

# What is held
having: >-
  have hav has had having own owns owned owning got gotten hold holds holding control controls controlling researched
  gained add added took picked grabbed adding built
havingByAnother: has owns holds controls
# A thing is held after one of these, as it is after a verb of having.
beforeHolding: >-
  . , : ; ? ! ( ) / - and plus if but when because since though although while once so that given assuming neither nor
  with using use uses used via through off by from after despite including between it not least conquered explored
  found drew running attached
# It is still held where "is" goes on with one of these.
afterCopula: already still also now currently not both all attached owned mine a an the what on in from being
# All that can be said of something that is held, besides terms. Any other word may say that it is not, or not yet.
plain: >-
  i am we are is a an the my our their his her its own owns owned owning have has having hav got hold holds holding
  control controls controlling and plus also too as well with without using use via through off by from of on in at to
  for after but if when because since though although while so that which it them they he she both all each only just
  already still even now currently not no nor neither any else either one add added picked chose was were been be do does
  here playing plays play player faction attached there this these those single despite total up left card cards gives
  give gave provides alone yet earlier round turn setup least want wants can could may itself once given thanks
  otherwise double spare production had into omega home addition some stuff resolve uses correctly trade nobody exactly
  who whose started starts start adding along way lol tbh btw please thanks right actually really simply basically
  technically literally obviously definitely previously recently besides alongside ok okay yes yeah sure hey hi um uh
  say suppose assume assuming provided imagine whole entire couple pair altogether current other such you your
  nothing built done
# Before a verb of having, these put it off: "will have", "hoping to get".
unreal: will would could should might to gonna soon eventually
# An unknown word near one of these may be a card, or may take one away.
bearing: it them with using play plays played
# A color after one of these is a prerequisite, and not something that is held: "for the second red".
beforeSymbol: as for is are be it give gives provide provides supply supplies fill fills missing short into being
pair: both pair couple double
# "Another blue" is on top of the starting technologies.
adding: another other more extra additional plus added researched second 2nd gained
# Between "only" and what it limits, besides numbers.
afterOnly: have has own owns got with the my their a an is are using but single exhausted
# "Two blues, from Antimass and Sling Relay" names the same two.
spellingOut: "( : - is are including from being in"
summingUp: "( : - so for make makes"
attaching: on attached onto to has with (
# The strategy card after one of these is the asker's own, so it is the primary.
holdingCard: have has hold holds holding play playing played pop popping popped picked took my with

# "The missing blue" is all that is still wanted.
remaining: missing last other second remaining final

# In what state
# Between a thing and its state, besides the copula: "Gral, which has already been exhausted".
beforeState: >-
  already also still now currently both all not just since yet been has have had ( ) , : - but and which that card tech
  technology
pointingBack: it its they both which that all
plural: are were both all they them each
# "Used" beside one of these is an earlier use, and not this research.
earlier: already earlier previously before first round last up
spare: spare free available readied ready

# The Nekro Virus
keepingBoth: both also keep keeping too well alongside other
# "In one combat", "per agenda phase".
sameOccasion: 1 single this that per same
