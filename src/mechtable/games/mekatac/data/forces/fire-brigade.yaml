name: Fire brigade
summary: Three Fireflies, a Jackal and a flyer. Size 20.
units:
  - unit: firefly
  - unit: firefly
  - unit: firefly
  - unit: jackal
  - unit: kestrel
