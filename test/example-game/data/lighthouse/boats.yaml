# The winds that each kind of boat can bear.
skiff: [calm]
ketch: [calm, breeze]
trawler: [calm, breeze, storm]
