@echo off
rem Runs keymaze. Put this folder on your PATH.
setlocal
set "KEYMAZE_JAVA=java"
if defined JAVA_HOME set "KEYMAZE_JAVA=%JAVA_HOME%\bin\java.exe"
set "KEYMAZE_JVM=-Xlog:disable -XX:+DisplayVMOutputToStderr -Dsun.misc.unsafe.memory.access=allow"
set "KEYMAZE_JVM=%KEYMAZE_JVM% -XX:Tier3InvocationThreshold=500 -XX:FreqInlineSize=100"
"%KEYMAZE_JAVA%" %KEYMAZE_JVM% %KEYMAZE_JAVA_OPTS% "-Dkeymaze.plugins=%~dp0..\plugins" -jar "%~dp0..\lib\keymaze.jar" %*
set "KEYMAZE_STATUS=%ERRORLEVEL%"
if %KEYMAZE_STATUS% equ 0 exit /b 0
rem A JVM that cannot start exits 1, which would read as a finding.
"%KEYMAZE_JAVA%" %KEYMAZE_JVM% %KEYMAZE_JAVA_OPTS% --dry-run -jar "%~dp0..\lib\keymaze.jar" <nul >nul 2>&1 || exit /b 70
exit /b %KEYMAZE_STATUS%
