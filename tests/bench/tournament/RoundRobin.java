import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;

/** A tournament in real Robocode, as quickly as it goes: one JVM compiles, and nothing listens. */
public class RoundRobin {
    /** Arguments: the folder for jars, then a folder of source for each. It is named as its jar. */
    private static void compile(List<String> args) throws IOException {
        for (String folder : args.subList(1, args.size())) {
            List<String> options = new ArrayList<>(List.of("-nowarn", "-proc:none", "-encoding", "UTF-8"));
            try (var files = Files.walk(Path.of(folder))) {
                files.map(Path::toString).filter(it -> it.endsWith(".java")).forEach(options::add);
            }
            run("javac", options.toArray(String[]::new));
            run("jar", "cf", args.get(0) + "/" + Path.of(folder).getFileName() + ".jar", "-C", folder, ".");
        }
    }

    private static void run(String tool, String... args) {
        if (ToolProvider.findFirst(tool).get().run(System.out, System.err, args) != 0) System.exit(1);
    }

    /** Arguments: Robocode's working directory, the rounds, then each battle's two robots by version: 3,7. */
    private static void play(List<String> args) {
        PrintStream errors = System.err; // The engine redirects it.
        RobocodeEngine.setLogMessagesEnabled(false);
        RobocodeEngine engine = new RobocodeEngine(new File(args.get(0)));
        BattlefieldSpecification arena = new BattlefieldSpecification(800, 600);
        // Looked up once, since a look between battles can close a jar that is still being read.
        Map<String, RobotSpecification> known = new HashMap<>();
        for (RobotSpecification robot : engine.getLocalRepository()) known.put(robot.getVersion(), robot);
        for (String pair : args.subList(2, args.size())) {
            RobotSpecification[] robots = Stream.of(pair.split(",")).map(known::get).toArray(RobotSpecification[]::new);
            if (robots[0] == null || robots[1] == null) {
                errors.println("The engine lacks one of the robots " + pair);
                System.exit(1);
            }
            engine.runBattle(new BattleSpecification(Integer.parseInt(args.get(1)), arena, robots), true);
        }
        System.exit(0);
    }

    public static void main(String[] args) throws IOException {
        List<String> rest = List.of(args).subList(1, args.length);
        if (args[0].equals("compile")) compile(rest);
        else play(rest);
    }
}
