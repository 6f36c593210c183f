<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <!-- Without its id, the ads SDK ends the app at launch. -->
        <meta-data
            android:name="com.google.android.gms.ads.APPLICATION_ID"
            android:value="$admob_app_id" />
    </application>
</manifest>
