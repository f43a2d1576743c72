package dev.keymaze.lab.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How to start each browser from the PATH: headless, with a new profile, and with no traffic of its own. */
enum Browser {
    CHROMIUM("started successfully on port (\\d+)\\.") {
        @Override
        List<String> command(Path profile) {
            return List.of("chromedriver", "--port=0");
        }

        @Override
        Map<String, ?> capabilities(Path profile) {
            List<String> arguments = new ArrayList<>(List.of(
                    "--headless",
                    "--user-data-dir=" + profile,
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync"));
            if ("root".equals(System.getProperty("user.name"))) {
                // Chromium refuses to start its sandbox as root.
                arguments.add("--no-sandbox");
            }
            return Map.of("goog:chromeOptions", Map.of("args", arguments));
        }
    },

    FIREFOX("BiDi listening on ws://\\S+:(\\d+)\\s") {
        /** Being driven turns off its updates and telemetry. These turn off the rest. */
        private static final String PREFERENCES = """
                user_pref("network.dns.disabled", true);
                user_pref("network.captive-portal-service.enabled", false);
                user_pref("network.connectivity-service.enabled", false);
                user_pref("dom.push.connection.enabled", false);
                user_pref("media.gmp-manager.updateEnabled", false);
                """;

        @Override
        List<String> command(Path profile) throws IOException {
            Files.writeString(profile.resolve("user.js"), PREFERENCES);
            return List.of(
                    "firefox-esr",
                    "--headless",
                    "--no-remote",
                    "--profile",
                    profile.toString(),
                    "--remote-debugging-port",
                    "0");
        }

        @Override
        Map<String, ?> capabilities(Path profile) {
            return Map.of();
        }
    };

    /** What the command prints once it listens, with the port as a group. */
    final Pattern greeting;

    Browser(String greeting) {
        this.greeting = Pattern.compile(greeting);
    }

    abstract List<String> command(Path profile) throws IOException;

    abstract Map<String, ?> capabilities(Path profile);
}
