- id: eagle-doctor-gate
  name: eagle-doctor gate
  description: Check every speculative-decoding deployment in eagle-doctor.yaml.
  entry: eagle-doctor gate
  language: python
  pass_filenames: false
  # A verdict also rests on files that the gate file names, on the Hub, and on the date (waivers expire).
  always_run: true
