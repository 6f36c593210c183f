package bytefall.app;

import android.net.Uri;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import com.getcapacitor.BridgeWebViewClient;
import com.getcapacitor.Plugin;
import com.getcapacitor.annotation.CapacitorPlugin;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;

/**
 * Answers the app's own addresses from a published TEST edition, and from the copy in the APK when
 * that cannot be reached. The origin stays the app's, so both have the same saves and plugins.
 */
@CapacitorPlugin(name = "Live")
public class LivePlugin extends Plugin {
    private static final int CONNECT_MS = 3_000;
    private static final int READ_MS = 15_000;

    @Override
    public void load() {
        String site = getConfig().getString("site");
        getBridge().setWebViewClient(new BridgeWebViewClient(getBridge()) {
            @Override
            public WebResourceResponse shouldInterceptRequest(
                    WebView view, WebResourceRequest request) {
                WebResourceResponse live = fetch(site, request.getUrl());
                return live != null ? live : super.shouldInterceptRequest(view, request);
            }
        });
    }

    private WebResourceResponse fetch(String site, Uri wanted) {
        String path = wanted.getEncodedPath();
        if (!getBridge().getHost().equals(wanted.getHost()) || isUnchanged(path)) return null;
        try {
            HttpURLConnection connection =
                    (HttpURLConnection) new URL(site + path).openConnection();
            connection.setUseCaches(false);
            connection.setConnectTimeout(CONNECT_MS);
            connection.setReadTimeout(READ_MS);
            String type = connection.getContentType();
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK || type == null) {
                connection.disconnect();
                return null;
            }
            return new WebResourceResponse(type.split(";")[0], null, connection.getInputStream());
        } catch (IOException offline) {
            return null;
        }
    }

    /** These files are named by their content, so one that the APK has need not be fetched. */
    private boolean isUnchanged(String path) {
        if (!path.startsWith("/assets/") && !path.startsWith("/runtime/")) return false;
        try {
            getContext().getAssets().open("public" + path).close();
            return true;
        } catch (IOException missing) {
            return false;
        }
    }
}
