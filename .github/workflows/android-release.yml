name: Android release bundle

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    uses: ./.github/workflows/android.yml
    with:
      flavour: release
    secrets:
      keystore: ${{ secrets.UPLOAD_KEYSTORE_BASE64 }}
      keystore-password: ${{ secrets.UPLOAD_KEYSTORE_PASSWORD }}
      key-alias: ${{ secrets.UPLOAD_KEY_ALIAS }}
      key-password: ${{ secrets.UPLOAD_KEY_PASSWORD }}
