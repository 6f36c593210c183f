<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#020403</color>
    <color name="icon_ground">#01120a</color>

    <!-- Capacitor's activity asks for this one by name. -->
    <style name="AppTheme.NoActionBar" parent="Theme.AppCompat.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
    </style>

    <style name="AppTheme.Launch" parent="Theme.SplashScreen">
        <item name="windowSplashScreenBackground">@color/page</item>
        <item name="windowSplashScreenAnimatedIcon">@drawable/art</item>
        <item name="postSplashScreenTheme">@style/AppTheme.NoActionBar</item>
    </style>
</resources>
