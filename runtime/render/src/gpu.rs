//! Finding a graphics adapter.

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter was found; on Linux, install a Vulkan driver such as mesa-vulkan-drivers ({0})")]
    NoAdapter(#[from] wgpu::RequestAdapterError),
    #[error("the graphics adapter cannot be used: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    #[error("the picture cannot be read back from the graphics adapter: {0}")]
    Readback(String),
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    pub fn without_display() -> Result<Self, GpuError> {
        // OpenGL wants a display, and complains on standard error when it finds none.
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        descriptor.backends = wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY);
        Self::new(&wgpu::Instance::new(descriptor), None)
    }

    pub fn new(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options))?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;
        Ok(Self { adapter, device, queue })
    }
}
