package bytefall.app;

import android.content.Context;
import android.content.res.Configuration;
import android.os.Build;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import androidx.core.graphics.Insets;
import androidx.core.view.ViewCompat;
import androidx.core.view.WindowCompat;
import androidx.core.view.WindowInsetsCompat;
import androidx.core.view.WindowInsetsControllerCompat;
import com.getcapacitor.BridgeActivity;
import com.getcapacitor.Plugin;

/** The site, full screen, at its own text size, and clear of the camera and the keyboard. */
public class MainActivity extends BridgeActivity {
    /** Each flavour has the source of only some of these. */
    private static final String[] PLUGINS = {"ShellPlugin", "OtherAppsPlugin", "LivePlugin"};

    @Override
    protected void attachBaseContext(Context base) {
        Configuration plainText = new Configuration();
        plainText.fontScale = 1;
        if (Build.VERSION.SDK_INT >= 31) plainText.fontWeightAdjustment = 0;
        super.attachBaseContext(base.createConfigurationContext(plainText));
    }

    @Override
    protected void onCreate(Bundle savedState) {
        for (String name : PLUGINS) registerIfPresent(name);
        super.onCreate(savedState);
        if (bridge == null) return; // There is no WebView, and Capacitor is saying so.
        bridge.getWebView().getSettings().setTextZoom(100);
        keepInSafeArea();
        keepBannerAtTop();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (!focused) return;
        WindowInsetsControllerCompat bars =
                WindowCompat.getInsetsController(getWindow(), getWindow().getDecorView());
        bars.setSystemBarsBehavior(
                WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        bars.hide(WindowInsetsCompat.Type.systemBars());
    }

    private void registerIfPresent(String name) {
        try {
            registerPlugin(Class.forName("bytefall.app." + name).asSubclass(Plugin.class));
        } catch (ClassNotFoundException leftOut) {
            // Not in this flavour.
        }
    }

    /** Capacitor would do this from the window's listener, which the ads plugin replaces. */
    private void keepInSafeArea() {
        WindowCompat.setDecorFitsSystemWindows(getWindow(), false);
        if (Build.VERSION.SDK_INT >= 28) {
            WindowManager.LayoutParams window = getWindow().getAttributes();
            window.layoutInDisplayCutoutMode =
                    WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(window);
        }
        int obstacles = WindowInsetsCompat.Type.systemBars()
                | WindowInsetsCompat.Type.displayCutout()
                | WindowInsetsCompat.Type.ime();
        View content = findViewById(android.R.id.content);
        ViewCompat.setOnApplyWindowInsetsListener(content, (view, insets) -> {
            Insets room = insets.getInsets(obstacles);
            view.setPadding(room.left, room.top, room.right, room.bottom);
            return WindowInsetsCompat.CONSUMED;
        });
    }

    /** From Android 15 on, the ads plugin moves its banner down by that same room again. */
    private void keepBannerAtTop() {
        ViewGroup frame = (ViewGroup) bridge.getWebView().getParent();
        frame.getViewTreeObserver().addOnGlobalLayoutListener(() -> {
            for (int at = 0; at < frame.getChildCount(); at++) {
                View child = frame.getChildAt(at);
                child.setTranslationY(-child.getTop());
            }
        });
    }
}
