@echo off
rem Runs keymaze. Put this folder on your PATH.
setlocal
set "KEYMAZE_JAVA=java"
if defined JAVA_HOME set "KEYMAZE_JAVA=%JAVA_HOME%\bin\java.exe"
"%KEYMAZE_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr %KEYMAZE_JAVA_OPTS% "-Dkeymaze.plugins=%~dp0..\plugins" -jar "%~dp0..\lib\keymaze.jar" %*
exit /b %ERRORLEVEL%
